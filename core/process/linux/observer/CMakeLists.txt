# The library that is loaded into each tool. It is linked against no C library, so that it asks for no version of one
# and serves a tool that brings its own. libdl holds dlsym before glibc 2.34.
add_library(fatline_observer MODULE interposed.c recording.c)
set_target_properties(fatline_observer PROPERTIES C_VISIBILITY_PRESET hidden COMPILE_DEFINITIONS _GNU_SOURCE
    COMPILE_OPTIONS "-O2;-g0;-Wall;-Wextra;-fno-builtin;-fno-stack-protector;-fno-sanitize=all;-U_FORTIFY_SOURCE"
    LINK_OPTIONS "-nostdlib;-s;-fno-sanitize=all;LINKER:-z,now,--no-as-needed;-l:libdl.so.2"
    COMPILE_WARNING_AS_ERROR "${FATLINE_WARNINGS_AS_ERRORS}")
