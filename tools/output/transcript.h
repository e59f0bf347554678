/* Showing the transcript of a refereed match. */
#ifndef TOOLS_OUTPUT_TRANSCRIPT_H
#define TOOLS_OUTPUT_TRANSCRIPT_H

#include "engine/base/memory.h"
#include "tools/output/output.h"

/* On stdout: as the rows of the view `transcripts`, or in place of a table as a dialogue. */
void transcript_print(const struct buffer *log, enum format format);

/* Adds that dialogue: "A < input", "A > output", "A ! remark", and each frame indented. */
void transcript_spell(const struct buffer *log, struct buffer *out);

#endif
