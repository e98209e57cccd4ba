# Gatehouse: the dependencies, the flags that every target shares, and the folders.
cmake_minimum_required(VERSION 3.22)
project(Gatehouse VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
option(GATEHOUSE_TESTS "Build the tests" ON)
option(GATEHOUSE_WERROR "Treat warnings as errors, as the presets do" OFF)
option(GATEHOUSE_FUZZ "Build the libFuzzer program" OFF)
option(GATEHOUSE_TSAN "Tell ThreadSanitizer how Qt hands work between threads" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Network WebSockets Widgets Svg)
find_package(OpenSSL 3 REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_UNITY_BUILD)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_DEPEND=1 ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_library(gatehouse_flags INTERFACE)
target_compile_options(gatehouse_flags INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<BOOL:${GATEHOUSE_WERROR}>:-Werror>)
target_compile_definitions(gatehouse_flags INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 GATEHOUSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gatehouse_flags INTERFACE Qt6::Core tl::expected)

set(GATEHOUSE_CORE_HEADERS <QtCore> <algorithm> <chrono> <functional> <memory> <optional> <tl/expected.hpp>)

# A layer is the sources below one folder, as a static library. Its headers are visible only to the layers
# that name it under USES, so an include against the grain does not compile.
function(gatehouse_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;HEADERS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(gatehouse_${name} STATIC ${sources})
    # moc reads no generated file, so a layer need not wait for the layers below it to be linked.
    set_target_properties(gatehouse_${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS *.h)
    list(TRANSFORM folders REPLACE "/[^/]+$" "")
    list(REMOVE_DUPLICATES folders)
    target_include_directories(gatehouse_${name} PUBLIC ${folders})
    target_link_libraries(gatehouse_${name} PUBLIC gatehouse_flags ${layer_USES} PRIVATE ${layer_LIBRARIES})
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    elseif(layer_HEADERS)
        target_precompile_headers(gatehouse_${name} PRIVATE ${layer_HEADERS})
    elseif(layer_USES MATCHES gatehouse_views_)
        target_precompile_headers(gatehouse_${name} REUSE_FROM gatehouse_views_kit)
    else()
        target_precompile_headers(gatehouse_${name} REUSE_FROM gatehouse_base)
    endif()
endfunction()

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(i18n)
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(GATEHOUSE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(GATEHOUSE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
