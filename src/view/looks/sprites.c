// The bodies of the lit look in ASCII. Each is a crest on a trunk, drawn by hand in three sizes and
// facing right. It stands on whole cells, so it keeps its shape as it moves, and costs few bytes.
//
// In a drawing, X is the cell of the body's letter, B is its colour and D its shade. F is a face,
// E an eye, S a sash, I a fluted shaft and C its cap. Any other character is itself, over the
// floor.
#include <string.h>

#include "view/looks/lit.h"

enum { SIZES = 3, MOST_ROWS = 7 };

// The rows of a drawing, with a line break after each.
typedef const char *Drawing[SIZES];

// A trunk, and the feet under it: at rest, and in two strides.
typedef struct {
    Drawing body, feet[3];
} Trunk;

static const Trunk upright = {{"/BXB\\\n", "FEE\n/BBXBB\\\n", "_/EFE\\_\n/BBBXBBB\\\n' SSSSS '\n"},
                              {{"/ \\\n", "_/ \\_\n", "_/   \\_\n"},
                               {"/| \n", "_/|  \n", "_/  |_ \n"},
                               {" |\\\n", "  |\\_\n", "  |_ \\_\n"}}};
static const Trunk robed = {{"/BXB\\\n", "FEE\n/BBXBB\\\n", "FFEFE\n/BBBXBBB\\\n/DDDDDDDDD\\\n"},
                            {{"'\"\"\"'\n", "'\"\"\"\"\"'\n", "'\"\"\"\"\"\"\"\"\"'\n"},
                             {"`\"\"\"'\n", "`\"\"\"\"\"'\n", "`\"\"\"\"\"\"\"\"\"'\n"},
                             {"'\"\"\"`\n", "'\"\"\"\"\"`\n", "'\"\"\"\"\"\"\"\"\"`\n"}}};
static const Trunk broad = {
    {"[BXB]\n", "_FEE_\n[BBXBB]\n", "[DFFEFED]\n(DBBBXBBBD)\n\" SSSSSSS \"\n"},
    {{"J L\n", "_| |_\n", "_||   ||_\n"},
     {"/ L\n", "_/ |_\n", "_//   ||_\n"},
     {"J \\\n", "_| \\_\n", "_||   \\\\_\n"}}};
static const Trunk animal = {
    {"~BXB>\n", "\\__DEE \n DBXBB>\n", "\\____DFEFE \n DBBBXBBBD>\n DDDDDDD'' \n"},
    {{"\" \"\n", "|| ||\n", " ||   ||   \n"},
     {"/ \\\n", "// \\\\\n", "//     \\\\  \n"},
     {"\\ /\n", "\\\\ //\n", "  \\\\ //    \n"}}};
static const Trunk ball = {{"(BXB)\n", "/BEE\\\n(BBXBB)\n", "/BBEBE\\\n(BBBXBBB)\n\\DDDDD/\n"},
                           {{"`-'\n", "`---'\n", "`---'\n"},
                            {"`~'\n", "`~-~'\n", "`~-~'\n"},
                            {"`-'\n", "`-~-'\n", "`-~-'\n"}}};
static const Trunk cask = {{"(DXD)\n", "/SSS\\\n(DBXBD)\n", "/SSSSS\\\n(DBBXBBD)\n\\SSSSS/\n"},
                           {{"\"\"\"\n", "\"\"\"\"\"\n", "\"\"\"\"\"\n"}}};
static const Trunk stem = {{"X\n", "|\nX\n", "\\|/\nX\n|\n"}, {{"|\n", ".|.\n", ".:|:.\n"}}};
static const Trunk bars = {{"#X#\n", "#####\n##X##\n", "#######\n###X###\n#######\n"},
                           {{"", "", ""}}};
static const Trunk fire = {{"(X)\n", "( ( )\n()X()\n", "( ( ) )\n(()X())\n`\"\"\"'\n"},
                           {{"", "", ""}}};
static const Trunk posts = {{"|BXB|\n", "| BXB |\n", "||  BXB  ||\n||       ||\n"},
                            {{"|   |\n", "|     |\n", "||       ||\n"}}};

typedef struct {
    const Trunk *trunk;
    Drawing crest;
} Sprite;

static const Trunk jewel = {{"<BXB>\n", "/BBB\\\n<BBXBB>\n", "/BBBBB\\\n<BBBXBBB>\n\\DDDDD/\n"},
                            {{"\\./\n", "`\\./'\n", "`\\./'\n"}}};
static const Trunk shaft = {{"IXI\n", "IIXII\n", "IIIIIII\nIIIXIII\nIIIIIII\n"},
                            {{"CCCCC\n", "CCCCCCC\n", "CCCCCCCCC\n"}}};
static const Sprite pillar = {&shaft, {"CCCCC\n", "CCCCCCC\n", "CCCCCCCCC\n"}};
static const Sprite gem = {&jewel, {"/^\\\n", "", "./^\\.\n"}};
static const Sprite gate = {&posts,
                            {"\\SSSSS/\n", "\\SSSSSSS/\n", "\\SSSSSSSSSSS/\n-++-------++-\n"}};

static const Sprite sprites[] = {
    [SILHOUETTE_ROUND] = {&upright, {"_o_\n", ".-.\n", ".---.\n"}},
    [SILHOUETTE_HAT] = {&upright, {".-^-.\n", "_.-^-._\n", "_.-^-._\n.-SSSSSSS-.\n"}},
    [SILHOUETTE_BLADE] = {&upright, {"\\^/\n", "_\\^/_\n", "\\ /\n_/SSSSS\\_\n"}},
    [SILHOUETTE_MASK] = {&upright, {"/\"\"/\\\n", "/\\_/\\\n", "/\\___/\\\n"}},
    [SILHOUETTE_SPEAR] = {&upright, {"_/\\_ \n", "_/^\\_\n", "|\n__/SSS\\__\n"}},
    [SILHOUETTE_BOW] = {&robed, {"/^\\\n", "/^\\\n", "_.^._\n"}},
    [SILHOUETTE_ROBE] = {&robed, {"(_)\n", "(___)\n", ".-\"\"\"-.\n`-...-'\n"}},
    [SILHOUETTE_CLOAK] = {&robed, {"~~^. \n", "~~.^.  \n", "~~~-.^.    \n"}},
    [SILHOUETTE_CROWN] = {&robed, {"\\|||/\n", "\\|^|/\n", "\\ \\|/ /\nSSSSS\n"}},
    [SILHOUETTE_PLATE] = {&broad, {"_=_\n", "_=_\n", "_.=._\n"}},
    [SILHOUETTE_BLOCK] = {&broad, {"_[_]_\n", ".___.\n", "._____.\n"}},
    [SILHOUETTE_HORNS] = {&broad, {"(\\_/)\n", "(\\___/)\n", "/(     )\\\n\\\\_____//\n"}},
    [SILHOUETTE_WEDGE] = {&animal, {" _\\_/\n", "  \\__/ \n", "    (\\___/)\n"}},
    [SILHOUETTE_BEAST] = {&animal, {" _/\\\\\n", "   /\\/\\\n", "     /\\_/\\ \n"}},
    [SILHOUETTE_CLUSTER] = {&ball, {".oOo.\n", ".oOo.\n", ".oO0Oo.\n"}},
    [SILHOUETTE_BOMB] = {&ball, {"_,*\n", " _,-*\n", "  ,-*\n_[_]_\n"}},
    [SILHOUETTE_DRUM] = {&cask, {"\\ o /\n", "o\\_ _/o\n", "o\\     /o\n_\\_ _/_\n"}},
    [SILHOUETTE_BARREL] = {&cask, {"___\n", "___\n", "_____\n"}},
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
    return rgb_luminance(tint) > 0.18F;
}

static void put(const Raster *raster, Spot spot, char code, bool faces_away, const Shades *shades) {
    Ink pen = {.style = STYLE_BOLD, .foreground = shades->light};
    char glyph = ' ';
    if (code == 'X' || code == 'B') {
        pen.background = shades->middle;
    } else if (code == 'D' || code == 'S') {
        pen.background = shades->dark;
        glyph = code == 'S' ? '=' : ' ';
    } else if (code == 'I' || code == 'C') {
        pen = (Ink){.foreground = shades->dark,
                    .background = code == 'C' ? shades->light : shades->middle};
        glyph = code == 'C' ? '_' : '|';
    } else if (code == 'F' || code == 'E') {
        pen.background = shades->dark;
        glyph = code == 'E' && !faces_away ? 'o' : ' ';
        pen.foreground = TINT_WHITE;
    } else if (code == ' ' || is_bright(paint_under(raster, spot))) {
        return;
    } else {
        glyph = code;
    }
    raster_put(raster, spot, (uint32_t)glyph, pen);
}

static int count_rows(const char *drawing, const char *end) {
    int rows = 0;
    for (; drawing < end; drawing++)
        rows += *drawing == '\n';
    return rows;
}

// Each row is centred on the spot's column. Returns the row after the last.
static int draw_rows(const Raster *raster, Spot spot, const char *drawing, Vec facing,
                     const Shades *shades) {
    const int way = facing.x < -0.05F ? -1 : 1;
    for (; *drawing; spot.row++) {
        const int width = (int)strcspn(drawing, "\n");
        for (int i = 0; i < width; i++)
            put(raster, (Spot){spot.column + way * (i - width / 2), spot.row},
                (char)(way < 0 ? mirrored(drawing[i]) : drawing[i]), facing.y < -0.8F, shades);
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
    } else if (body->silhouette == SILHOUETTE_WEDGE) {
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
    const Vec facing = vec_from_angle(body->direction, 1);
    const Spot centre = raster_spot(raster, body->circle.centre);
    if (!raster_spend(raster, MOST_ROWS * (size + 1)))
        return true;
    if (columns < 1.33F && sprite != &pillar && sprite->trunk != &stem) {
        draw_rows(raster, centre, "(X)\n", facing, shades);
        return true;
    }
    Spot spot = centre;
    spot.row -= count_rows(crest, strchr(crest, 0)) + count_rows(trunk, strchr(trunk, 'X'));
    spot.row = draw_rows(raster, spot, crest, facing, shades);
    spot.row = draw_rows(raster, spot, trunk, facing, shades);
    draw_rows(raster, spot, (*feet ? feet : sprite->trunk->feet[0])[size], facing, shades);
    if (sprite == &pillar)
        put(raster, centre, 'I', false, shades);
    draw_front(raster, body, raster_centre(raster, centre),
               (Ink){.style = STYLE_BOLD, .foreground = shades->light});
    return true;
}
