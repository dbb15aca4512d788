// Each body is a crest on a trunk, drawn by hand in three sizes and facing right. It stands on
// whole cells, so it keeps its shape as it moves, and costs few bytes.
//
// In a drawing, X is the body's centre, B is its colour and D its shade. F is a face, E an eye, S a
// sash, I a fluted shaft, C its cap, N a dark opening and V a vent. Any other character is itself,
// over the floor.
#include "view/looks/parts.h"

#include <string.h>

enum { SIZES = 3, MOST_ROWS = 7 };

// The rows of a drawing, with a line break after each.
typedef const char *Drawing[SIZES];

// A trunk, and the feet under it: at rest, and in two strides.
typedef struct {
    Drawing body, feet[3];
    char centre; // what stands for X, if not B
} Trunk;

static const Trunk upright = {
    .body = {"/BXB\\\n", "FEE\n/BBXBB\\\n", "_/EFE\\_\n/BBBXBBB\\\n' SSSSS '\n"},
    .feet = {{"/ \\\n", "_/ \\_\n", "_/   \\_\n"},
             {"/| \n", "_/|  \n", "_/  |_ \n"},
             {" |\\\n", "  |\\_\n", "  |_ \\_\n"}}};
static const Trunk robed = {
    .body = {"/BXB\\\n", "FEE\n/BBXBB\\\n", "FFEFE\n/BBBXBBB\\\n/DDDDDDDDD\\\n"},
    .feet = {{"'\"\"\"'\n", "'\"\"\"\"\"'\n", "'\"\"\"\"\"\"\"\"\"'\n"},
             {"`\"\"\"'\n", "`\"\"\"\"\"'\n", "`\"\"\"\"\"\"\"\"\"'\n"},
             {"'\"\"\"`\n", "'\"\"\"\"\"`\n", "'\"\"\"\"\"\"\"\"\"`\n"}}};
static const Trunk broad = {
    .body = {"[BXB]\n", "_FEE_\n[BBXBB]\n", "[DFFEFED]\n(DBBBXBBBD)\n\" SSSSSSS \"\n"},
    .feet = {{"J L\n", "_| |_\n", "_||   ||_\n"},
             {"/ L\n", "_/ |_\n", "_//   ||_\n"},
             {"J \\\n", "_| \\_\n", "_||   \\\\_\n"}}};
static const Trunk hound = {
    .body = {"BXB\n", "\\    DEF>\n  BBXBB  \n", "\\      DEFF>\n  BBBBXBBB   \n  DD    DD   \n"},
    .feet = {{"/| |\\\n", "/|   |\\\n", " /|     |\\  \n"},
             {"/' `\\\n", "//   \\\\\n", "//      \\\\ \n"},
             {" \\ / \n", " \\\\ // \n", "  \\\\  //   \n"}}};
static const Trunk boar = {.body = {"~DBBXBDE>\n", " DDDDDD  ,/\n~DBBXBBDED>\n",
                                    "  DDDDDDDD\\  /\n~DBBBBBXBBDEDD>\n DDDDDDDDDD`-' \n"},
                           .feet = {{"\"\" \"\"\n", "||  || \n", " ||    ||  \n"},
                                    {"// \\\\\n", "//  \\\\ \n", "//      \\\\ \n"},
                                    {"\\\\ //\n", "\\\\  // \n", "  \\\\  //   \n"}}};
static const Trunk ball = {
    .body = {"(BXB)\n", "/BEE\\\n(BBXBB)\n", "/BBEBE\\\n(BBBXBBB)\n\\DDDDD/\n"},
    .feet = {{"`-'\n", "`---'\n", "`---'\n"},
             {"`~'\n", "`~-~'\n", "`~-~'\n"},
             {"`-'\n", "`-~-'\n", "`-~-'\n"}}};
static const Trunk drum = {
    .body = {"(BXB)\n", "/SSS\\\n(DBXBD)\n", "/SSSSS\\\n(DBBXBBD)\n\\SSSSS/\n"},
    .feet = {{"/ \\\n", "_/ \\_\n", "_/ \\_\n"}}};
static const Trunk cask = {.body = {"IXI\n", "CCCCC\nIIXII\n", "CCCCC\nIIIXIII\nIIIII\n"},
                           .feet = {{"", "", ""}},
                           .centre = 'I'};
static const Trunk stem = {.body = {"X\n", "|\nX\n", "\\|/\nX\n|\n"},
                           .feet = {{"|\n", ".|.\n", ".:|:.\n"}},
                           .centre = '|'};
static const Trunk bars = {.body = {"VVXVV\n", "VVVVV\nVVXVV\n", "VVVVVVV\nVVVXVVV\nVVVVVVV\n"},
                           .feet = {{"", "", ""}},
                           .centre = 'V'};
static const Trunk fire = {.body = {"(X)\n", "( ( )\n()X()\n", "( ( ) )\n(()X())\n`\"\"\"'\n"},
                           .feet = {{"", "", ""}}};
static const Trunk posts = {
    .body = {"BBNNNBB\nBNNXNNB\n", "BBNNNBB\nBNNXNNB\n", "BBNNNNNNNBB\nBNNNNXNNNNB\nBNNNNNNNNNB\n"},
    .feet = {{"BNNNNNB\n", "BNNNNNB\n", "BNNNNNNNNNB\n"}},
    .centre = 'N'};

typedef struct {
    const Trunk *trunk;
    Drawing crest;
} Sprite;

static const Trunk jewel = {
    .body = {"<BXB>\n", "/BBB\\\n<BBXBB>\n", "/BBBBB\\\n<BBBXBBB>\n\\DDDDD/\n"},
    .feet = {{"\\./\n", "`\\./'\n", "`\\./'\n"}}};
static const Trunk shaft = {.body = {"IXI\n", "IIXII\n", "IIIIIII\nIIIXIII\nIIIIIII\n"},
                            .feet = {{"CCCCC\n", "CCCCCCC\n", "CCCCCCCCC\n"}},
                            .centre = 'I'};
static const Sprite pillar = {&shaft, {"CCCCC\n", "CCCCCCC\n", "CCCCCCCCC\n"}};
static const Sprite gem = {&jewel, {"/^\\\n", "", "./^\\.\n"}};
static const Sprite gate = {&posts, {"BBBBB\n", "BBBBB\n", "BBBBBBB\n"}};

static const Sprite sprites[] = {
    [SILHOUETTE_ROUND] = {&upright, {"  EE \n", ".-.\n", ".---.\n"}},
    [SILHOUETTE_HAT] = {&upright, {" _/EE\\_\n", "_.-^-._\n", "_.-^-._\n.-SSSSSSS-.\n"}},
    [SILHOUETTE_BLADE] = {&upright, {" ~~EE/ \n", "_\\^/_\n", "\\ /\n_/SSSSS\\_\n"}},
    [SILHOUETTE_MASK] = {&upright, {"  \\EE/ \n", "/\\_/\\\n", "/\\___/\\\n"}},
    [SILHOUETTE_SPEAR] = {&upright, {"  <EE> \n", "_/^\\_\n", "|\n__/SSS\\__\n"}},
    [SILHOUETTE_BOW] = {&robed, {" /DE\\\n", "/^\\\n", "_.^._\n"}},
    [SILHOUETTE_ROBE] = {&robed, {"  (EE) \n", "(___)\n", ".-\"\"\"-.\n`-...-'\n"}},
    [SILHOUETTE_CLOAK] = {&robed, {"~~~DE  \n", "~~.^.  \n", "~~~-.^.    \n"}},
    [SILHOUETTE_CROWN] = {&robed, {" \\|EE|/\n", "\\|^|/\n", "\\ \\|/ /\nSSSSS\n"}},
    [SILHOUETTE_PLATE] = {&broad, {"  [SS] \n", "_=_\n", "_.=._\n"}},
    [SILHOUETTE_BLOCK] = {&broad, {"DDEED\n", ".___.\n", "._____.\n"}},
    [SILHOUETTE_HORNS] = {&broad, {" \\_EE_/\n", "(\\___/)\n", "/(     )\\\n\\\\_____//\n"}},
    [SILHOUETTE_WEDGE] = {&boar, {" ,DDDD  /\n", ",,,,,  \n", ",,,,,,,    \n"}},
    [SILHOUETTE_BEAST] = {&hound, {"  \\  DE> \n", "   /\\\n", "      /\\ \n"}},
    [SILHOUETTE_CLUSTER] = {&ball, {"oOEEo\n", ".oOo.\n", ".oO0Oo.\n"}},
    [SILHOUETTE_BOMB] = {&ball, {"_,*\n", " _,-*\n", "  ,-*\n_[_]_\n"}},
    [SILHOUETTE_DRUM] = {&drum, {" o\\EE/o\n", "o\\_ _/o\n", "o\\     /o\n_\\_ _/_\n"}},
    [SILHOUETTE_BARREL] = {&cask, {"CCC\n", "", ""}},
    [SILHOUETTE_STALK] = {&stem, {"\\|/\n", "\\|/\n", "\\\\|//\n"}},
    [SILHOUETTE_GRATE] = {&bars, {"", "", ""}},
    [SILHOUETTE_FLAME] = {&fire, {" ) \n", ", ) .\n", ", ) .\n"}},
};

static char mirrored(char glyph) {
    static const char pairs[] = "()<>[]/\\`'JL";
    const char *at = strchr(pairs, glyph);
    return (char)(at ? pairs[(at - pairs) ^ 1] : glyph);
}

// Another body is there, and a thin character would only spoil it.
static bool is_bright(Tint tint) {
    return rgb_luminance(tint) > 0.18F && !tint_is_red(tint);
}

// What every cell of one drawing needs.
typedef struct {
    const Raster *raster;
    const Body *body;
    const Shades *shades;
    Vec facing;
    char centre;
} Brush;

// The glyph of a code that fills its cell, or else 0.
static char solid_glyph(const Brush *brush, char code) {
    static const char codes[] = "BDFNSICVE", glyphs[] = "    =|_^o";
    const char *at = strchr(codes, code);
    const bool faces_away = brush->facing.y < -0.8F;
    return (char)(!at ? 0 : code == 'E' && faces_away ? ' ' : glyphs[at - codes]);
}

static Ink solid_ink(const Brush *brush, char code, Tint under) {
    const Shades *shades = brush->shades;
    const bool shines = code == 'E' && brush->body->fill != FILL_FAINT;
    switch (code) {
    case 'B':
        return (Ink){.background = shades->middle};
    case 'I':
    case 'C':
        return (Ink){.foreground = shades->dark,
                     .background = code == 'C' ? shades->light : shades->middle};
    case 'N':
        return (Ink){.background = TINT_BLACK};
    case 'V':
        // A warning shows through a vent.
        return (Ink){.foreground = shades->light,
                     .background = tint_is_red(under) ? under : TINT_BLACK};
    default:
        return (Ink){COLOUR_PLAIN, STYLE_BOLD, shines ? TINT_WHITE : shades->light, shades->dark};
    }
}

// Without backgrounds, the body's colour is reverse video and its shade is hatching.
static void put_plain(const Brush *brush, Spot spot, char code) {
    const Fill fill = brush->body->fill;
    const char solid = solid_glyph(brush, code);
    Ink pen = brush->body->pen;
    char glyph = (char)(solid ? solid : code);
    if (code == 'B' && fill == FILL_SOLID && brush->centre == 'B')
        pen.style = STYLE_REVERSE;
    else if (code == 'B' || code == 'D' || code == 'F')
        glyph = (char)(fill == FILL_FAINT ? ':' : fill == FILL_FLASH ? '%' : '#');
    raster_put(brush->raster, spot, (uint32_t)glyph, pen);
}

static void put(const Brush *brush, Spot spot, char code) {
    if (code == ' ')
        return;
    code = (char)(code == 'X' ? brush->centre : code);
    if (!brush->shades) {
        put_plain(brush, spot, code);
        return;
    }
    const char solid = solid_glyph(brush, code);
    const Tint under = paint_under(brush->raster, spot);
    if (solid)
        raster_put(brush->raster, spot, (uint32_t)solid, solid_ink(brush, code, under));
    else if (!is_bright(under))
        raster_put(brush->raster, spot, (uint32_t)code,
                   (Ink){COLOUR_PLAIN, STYLE_BOLD, brush->shades->light,
                         brush->centre == 'B' ? tint_shaded(under) : under});
}

static int count_rows(const char *drawing, const char *end) {
    int rows = 0;
    for (; drawing < end; drawing++)
        rows += *drawing == '\n';
    return rows;
}

// Each row is centred on the spot's column. Returns the row after the last.
static int draw_rows(const Brush *brush, Spot spot, const char *drawing) {
    const int way = brush->facing.x < -0.05F ? -1 : 1;
    for (; *drawing; spot.row++) {
        const int width = (int)strcspn(drawing, "\n");
        for (int i = 0; i < width; i++)
            put(brush, (Spot){spot.column + way * (i - width / 2), spot.row},
                (char)(way < 0 ? mirrored(drawing[i]) : drawing[i]));
        drawing += width + 1;
    }
    return spot.row;
}

// What a wedge and a bow hold out in front, which shows where they aim.
static void draw_front(const Raster *raster, const Body *body, Vec centre, Ink pen) {
    const float radius = body->radius + raster->unit;
    if (body->silhouette == SILHOUETTE_BOW) {
        const Vec ahead = vec_from_angle(body->direction, radius);
        const bool upright_bow = fabsf(ahead.x) > 0.6F * fabsf(ahead.y);
        raster_label(raster, raster_spot(raster, vec_add(centre, ahead)),
                     upright_bow   ? (ahead.x > 0 ? "}" : "{")
                     : ahead.y > 0 ? "`v'"
                                   : ".^.",
                     pen);
    } else if (body->silhouette == SILHOUETTE_WEDGE &&
               fabsf(vec_from_angle(body->direction, 1).y) > 0.6F) {
        const Vec ahead = vec_from_angle(body->direction, radius);
        raster_point(raster, vec_add(centre, ahead), (uint32_t)arrowhead(ahead), pen);
    }
}

bool sprite_draw(const Raster *raster, const Body *body, const Shades *shades) {
    const float columns = body->radius / raster->unit;
    const float largest_from = body->silhouette == SILHOUETTE_PILLAR ? 4.4F : 3.5F;
    const int size = columns < 2.65F ? 0 : columns < largest_from ? 1 : 2;
    if (body->silhouette == SILHOUETTE_DISC || !(columns < 6.2F))
        return false;
    const Sprite *sprite = body->silhouette == SILHOUETTE_GATE     ? &gate
                           : body->silhouette == SILHOUETTE_GEM    ? &gem
                           : body->silhouette == SILHOUETTE_PILLAR ? &pillar
                                                                   : &sprites[body->silhouette];
    const char *crest = sprite->crest[size], *trunk = sprite->trunk->body[size];
    const char *const *feet = sprite->trunk->feet[body->stride];
    const Brush brush = {raster, body, shades, vec_from_angle(body->direction, 1),
                         (char)(sprite->trunk->centre ? sprite->trunk->centre : 'B')};
    const Spot centre = raster_spot(raster, body->circle.centre);
    if (!raster_spend(raster, MOST_ROWS * (size + 1)))
        return true;
    if (columns < 1.33F && !sprite->trunk->centre) {
        draw_rows(&brush, centre, body->silhouette >= 0 ? "~X>\n" : "(X)\n");
        return true;
    }
    Spot spot = centre;
    spot.row -= count_rows(crest, strchr(crest, 0)) + count_rows(trunk, strchr(trunk, 'X'));
    spot.row = draw_rows(&brush, spot, crest);
    spot.row = draw_rows(&brush, spot, trunk);
    draw_rows(&brush, spot, (*feet ? feet : sprite->trunk->feet[0])[size]);

    draw_front(raster, body, raster_centre(raster, centre),
               shades ? tinted(COLOUR_PLAIN, STYLE_BOLD, shades->light) : body->pen);
    return true;
}
