#include "cli/drawing.h"

#include "base/text.h"

static void override(int *setting, int64_t option) {
    if (option != NOT_GIVEN)
        *setting = (int)option;
}

void override_settings(Settings *settings, const Options *options) {
    override(&settings->look, options->look);
    override(&settings->truecolor, options->truecolor);
    override(&settings->glyphs, options->glyphs);
    override(&settings->colours, options->colours);
    override(&settings->controls, options->controls);
    override(&settings->assists, options->assists);
    override(&settings->max_rate, options->max_rate);
}

// `by_default` is a LookChoice.
static Look look_with(const Options *options, int by_default) {
    Settings settings = settings_default();
    settings.look = by_default;
    override_settings(&settings, options);
    Look look = settings_look(&settings, settings.controls != CONTROLS_HOLD);
    look.lit = settings.look == LOOK_CHOICE_LIT ||
               (settings.look == LOOK_CHOICE_AUTO && colour_is_wanted(settings.colours));
    look.truecolor =
        look.lit && (settings.truecolor == COLOURS_AUTO ? colorterm_offers_truecolor()
                                                        : settings.truecolor == COLOURS_ALWAYS);
    look.unicode = text_use_locale() || look.glyphs != GLYPHS_ASCII;
    look.colliders = options->colliders;
    return look;
}

Look look_for_test(const Options *options) {
    Look look = look_with(options, LOOK_CHOICE_PLAIN);
    look.show_tick = true;
    return look;
}

Look look_for_show(const Options *options) {
    return look_with(options, LOOK_CHOICE_AUTO);
}

bool prints_colour(const Options *options) {
    return size_is_given(options->screen) ? options->colours == COLOURS_ALWAYS
                                          : colour_is_wanted((int)options->colours);
}
