# Typed objects and the State that holds them: decoded, masked, and read from files.
gatehouse_layer(cluster
    USES gatehouse_formats gatehouse_crypto
    LIBRARIES simdjson::simdjson
    HEADERS ${GATEHOUSE_CORE_HEADERS} <simdjson.h>)
