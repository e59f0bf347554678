#include "tools/output/uncounted.h"

#include "schema/query/remarks.h"
#include "tools/output/message.h"

void uncounted_tell(struct db *db, const struct batch *batch)
{
    if (!batch->is_refereed)
        return;
    struct remarks remarks;
    remarks_load(db, batch, &remarks);
    if (remarks.uncounted)
        message("%s: %s", batch->name, remarks.uncounted);
    remarks_destroy(&remarks);
}
