# The libFuzzer program, which only the fuzz preset builds.
add_executable(gatehouse_fuzz Entry.cpp Targets.cpp)
target_link_libraries(gatehouse_fuzz PRIVATE gatehouse_observe)
target_link_options(gatehouse_fuzz PRIVATE -fsanitize=fuzzer)
