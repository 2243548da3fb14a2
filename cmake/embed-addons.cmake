# Writes a C file that holds files byte for byte, as the list of src/cli/addon_files.h.
#   cmake -DOUTPUT=file.c -DFILES="a;b" -P embed-addons.cmake
list(SORT FILES)
set(arrays "")
set(entries "")
set(number 0)
foreach(path IN LISTS FILES)
  string(REGEX REPLACE "^.*/addons/" "" name "${path}")
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file_${number}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", file_${number}, ${size}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"cli/addon_files.h\"\n\n${arrays}\n"
                       "const AddonFile addon_files[] = {\n${entries}    {0, 0, 0},\n};\n")
