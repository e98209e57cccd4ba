# The practice cluster: a real control plane on loopback, a stand-in for its node, and a small estate.
gatehouse_layer(lab
    USES gatehouse_serve
    LIBRARIES Qt6::Network Qt6::WebSockets)
qt_add_resources(gatehouse_lab estate PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/lab/estate.yaml
    ${PROJECT_SOURCE_DIR}/resources/lab/latecomers.yaml
    ${PROJECT_SOURCE_DIR}/resources/lab/second-controller.yaml
    ${PROJECT_SOURCE_DIR}/resources/lab/tenant-dev.yaml
    ${PROJECT_SOURCE_DIR}/resources/lab/tenant-dev-since.yaml
    ${PROJECT_SOURCE_DIR}/resources/lab/tenant-staging.yaml)
