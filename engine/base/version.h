/* The release, for both programs and the packages. */
#ifndef ENGINE_BASE_VERSION_H
#define ENGINE_BASE_VERSION_H

#define TOURNEY_VERSION "1.2.0"

#endif
