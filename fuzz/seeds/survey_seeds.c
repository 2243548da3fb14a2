/* Tables of trees and height grids: as text, packed and zipped. */
#include "formats/grid/crs.h"
#include "formats/table/table.h"
#include "formats/zip/zip.h"
#include "seeds.h"

static const char *const texts[] = {
    "Trees\n\nspecies;x;y;height (ft)\n\"oak\";1,5;2;30\r\nPSME;1.234,5;-4;\nTotal;;;30\n",
    "lon,lat,height\n9.0001,53,4\n9.0002,53.0001,NA\n0,0,3\n",
    "Baumart\tRechtswert\tHochwert\nQuercus ilex\t581'500\t5 074 500 m\nF\xf6hre\t581510\t5074510",
    "ncols 2\nnrows 2\nxllcorner 5e5\nyllcenter 5e6\ncellsize 10\nNODATA_value -1\n1 -1\n4 5\n",
    "ncols 2\nnrows 1\nxllcenter 9\nyllcorner 53\ndx 0,001\ndy 0.002\nnan 7\n",
    "<?xml version=\"1.0\"?><kml><gpx>",
};

static void save_packed_table(void) {
    static const char *const header[] = {"geometry x", "geometry y", "name"};
    static const char *const row[] = {"9.5", "53", "silver birches"};
    Bytes file = {0};
    weald_error error;
    REQUIRE(table_pack_header(&file, &CRS_WGS_84, &error));
    for (int sheet = 0; sheet < 2; sheet++) {
        REQUIRE(table_pack_row(&file, 0, header, COUNT_OF(header), &error) &&
                table_pack_row(&file, 1, row, COUNT_OF(row), &error));
    }
    save_bytes("survey", &file);
}

static void save_tile(void) {
    uint8_t heights[] = {0, 10, 0, 20, 0x80, 0, 1, 0};
    const Bytes tile = {heights, sizeof heights, sizeof heights};
    save_seed("survey", tile.items, tile.count);

    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    Zip zip = {.sink = &sink};
    weald_error error;
    REQUIRE(zip_add(&zip, "tiles/S01E002.hgt", &tile, &error) &&
            zip_add(&zip, "__MACOSX/a.shp", &tile, &error) && zip_finish(&zip, &error));
    zip_release(&zip);
    save_bytes("survey", &file);
}

void save_surveys(void) {
    static const char utf16[] = "\xff\xfex\0,\0y\0\n\0"
                                "1\0,\0"
                                "2\0";
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        save_text("survey", texts[i]);
    }
    save_seed("survey", utf16, sizeof utf16 - 1);
    save_packed_table();
    save_tile();
}
