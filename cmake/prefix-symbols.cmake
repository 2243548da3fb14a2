# Renames each private symbol of a static library, such as error_set, to weald_private_error_set, so
# that it cannot clash with a name in the program that links it. The symbols cannot just be made
# local, since the view's library calls into the core's.
#   cmake -DNM=nm -DOBJCOPY=objcopy -DLIBRARY=copy.a -DORIGINALS="a.a;b.a" -P prefix-symbols.cmake
execute_process(COMMAND ${NM} --portability --extern-only --defined-only ${ORIGINALS}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)

# A symbol's line is "NAME TYPE VALUE SIZE". Names that begin with _ are the compiler's.
string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9_.]* [A-Za-z] " symbols "${listing}")
list(TRANSFORM symbols REPLACE "\n([^ ]+) . " "\\1")
list(FILTER symbols EXCLUDE REGEX "^weald_")
list(TRANSFORM symbols REPLACE "(.+)" "--redefine-sym=\\1=weald_private_\\1")

execute_process(COMMAND ${OBJCOPY} ${symbols} ${LIBRARY} COMMAND_ERROR_IS_FATAL ANY)
