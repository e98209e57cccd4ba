# The program: main, and one file for each command.
gatehouse_layer(cli
    USES gatehouse_views_shell gatehouse_lab gatehouse_i18n
    LIBRARIES Qt6::Svg Qt6::Network)

add_executable(gatehouse main.cpp)
target_link_libraries(gatehouse PRIVATE gatehouse_cli)
