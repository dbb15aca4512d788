#include <stdlib.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "store/settings_read.h"

int check_config(const Options *options) {
    const Player player = options_player(options);
    Path path;
    Error error;
    if (!settings_path(&path, &player, &error))
        return report_failure(&error);
    Settings settings;
    ErrorSink sink = report_sink();
    if (!settings_load(&settings, &path, &sink))
        return EXIT_FAILURE;
    printf("%s: %s\n", path.text,
           settings_exist(&path) ? "ok" : "there is no such file yet, so the defaults apply");
    return EXIT_SUCCESS;
}
