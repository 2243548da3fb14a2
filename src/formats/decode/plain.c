#include "formats/decode/plain.h"

#include "formats/decode/host.h"
#include "formats/grid/ascii_grid.h"
#include "formats/grid/srtm.h"
#include "formats/table/delimited.h"

bool format_is_plain(weald_file_format format) {
    return format == WEALD_FILE_ASC || format == WEALD_FILE_HGT || format == WEALD_FILE_CSV;
}

bool decode_plain(void *user, const weald_decoding *decoding, weald_error *error) {
    (void)user;
    switch (decoding->format) {
    case WEALD_FILE_ASC:
        return ascii_grid_decode(decoding, error);
    case WEALD_FILE_HGT:
        return srtm_decode(decoding, error);
    case WEALD_FILE_CSV:
        return delimited_decode(decoding, error);
    default:
        return fail_without_decoder(decoding->format, error);
    }
}
