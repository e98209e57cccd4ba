# Reading and writing YAML.
gatehouse_layer(formats
    USES gatehouse_base
    LIBRARIES yaml-cpp)
