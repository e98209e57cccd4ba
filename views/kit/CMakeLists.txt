# What the features share: the theme, trees, panes, editors and the write dialog.
gatehouse_layer(views_kit
    USES gatehouse_timeline Qt6::Svg Qt6::Widgets
    HEADERS ${GATEHOUSE_CORE_HEADERS} <QtWidgets>)
set(icons gatehouse circle-check circle-dashed circle-help circle-minus circle-x info shield-check triangle-alert)
list(TRANSFORM icons REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/icons/\\1.svg")
file(GLOB own_icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/own/*.svg)
qt_add_resources(gatehouse_views_kit icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${own_icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)
