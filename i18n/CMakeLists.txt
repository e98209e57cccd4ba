# The translations, compiled into the program. `i18n/update` brings the .ts files in step with the source.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(compiled)
foreach(language de zh_CN)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/gatehouse_${language}.ts)
    set(target ${CMAKE_CURRENT_BINARY_DIR}/gatehouse_${language}.qm)
    add_custom_command(OUTPUT ${target} COMMAND Qt6::lrelease -silent ${source} -qm ${target} DEPENDS ${source})
    list(APPEND compiled ${target})
endforeach()

add_library(gatehouse_i18n STATIC Translations.cpp)
target_include_directories(gatehouse_i18n PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gatehouse_i18n PUBLIC gatehouse_flags)
qt_add_resources(gatehouse_i18n translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
