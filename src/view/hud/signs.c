#include "view/hud/signs.h"

Sign upgrade_sign(const Rules *rules, int upgrade) {
    static const char glyphs[] = "*+%&^~=#?/<";
    const Icon icon = rules->upgrades[upgrade].icon;
    if (icon.glyph != '$' || icon.colour != COLOUR_GREEN)
        return (Sign){icon.glyph, (Colour)icon.colour};
    return (Sign){glyphs[(size_t)upgrade % (sizeof glyphs - 1)],
                  (Colour)(COLOUR_RED + upgrade % (COLOUR_COUNT - COLOUR_RED))};
}

const char *upgrade_label(const UpgradeRules *upgrade) {
    return upgrade->label[0] ? upgrade->label : upgrade->name;
}

const char *status_label(const StatusRules *status) {
    return status->label[0] ? status->label : status->name;
}
