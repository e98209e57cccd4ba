# The program: main, and one file for each command.
gatehouse_layer(cli
    SOURCES
        cli/ApplyCommand.cpp
        cli/CommandLine.cpp
        cli/Help.cpp
        cli/Invocation.cpp
        cli/LabCommand.cpp
        cli/ReportCommand.cpp
        cli/RolloutCommand.cpp
        cli/TraceCommand.cpp
        cli/WindowCommand.cpp
    USES gatehouse_views gatehouse_lab
    LIBRARIES Qt6::Svg)

target_include_directories(gatehouse_cli PUBLIC cli)

add_executable(gatehouse main.cpp)
target_link_libraries(gatehouse PRIVATE gatehouse_cli)
