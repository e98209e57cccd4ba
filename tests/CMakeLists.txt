# One test program. Each file named *Test.cpp holds the class of that name, and is one CTest test.
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(gatehouse_tests ${support} ${suites})
add_dependencies(gatehouse_tests gatehouse)
set_target_properties(gatehouse_tests PROPERTIES AUTOMOC ON)
target_include_directories(gatehouse_tests PRIVATE support)
target_link_libraries(gatehouse_tests PRIVATE gatehouse_cli Qt6::Test Qt6::Network Qt6::Widgets rapidcheck)
# Tests have no text to translate, and optimising them costs more time than it saves.
target_compile_options(gatehouse_tests PRIVATE -UQT_NO_CAST_FROM_ASCII -O0)
target_compile_definitions(gatehouse_tests PRIVATE GATEHOUSE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(gatehouse_tests PRIVATE ${GATEHOUSE_CORE_HEADERS} <QtTest> <QtWidgets> <QtNetwork>)

foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND gatehouse_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIP +: ${name}::initTestCase")
endforeach()
add_test(NAME Translations COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/i18n/update --check)
add_test(NAME EverydayFiles COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cases/everyday-files $<TARGET_FILE:gatehouse>)
