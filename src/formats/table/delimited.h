/* CSV (RFC 4180) as spreadsheets save it: parted by commas, semicolons, tabs or bars, with any line
 * ends, in UTF-8 or in UTF-16 with its mark. A row's number is the one that a spreadsheet shows. */
#pragma once

#include <weald/weald.h>

bool delimited_decode(const weald_decoding *decoding, weald_error *error);
