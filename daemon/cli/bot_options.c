#include "daemon/cli/bot_options.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool options_bot_limits(const struct options *options, int first, struct bot_limits *limits,
                        struct error *error)
{
    struct plan plan;
    for (int i = 0; SETTING_MOVE_TIMEOUT + i < SETTING_COUNT; i++) {
        int64_t *value = setting_field(&batch_settings[SETTING_MOVE_TIMEOUT + i], &plan);
        *value = NUMBER_NONE;
        if (!options_number(options, first + i, value, error))
            return false;
    }
    *limits = plan.bots;
    return true;
}

bool options_folders(const struct options *options, int option, char *const **folders,
                     struct error *error)
{
    *folders = options_list(options, option);
    for (char *const *folder = *folders; *folder; folder++)
        if (access(*folder, X_OK) != 0)
            return error_refuse(error, "--%s %s: %s", options->specs[option].name, *folder,
                                strerror(errno));
    return true;
}
