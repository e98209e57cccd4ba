# Typed objects, the State that holds them, certificate facts, and reading manifests.
gatehouse_layer(cluster
    LIBRARIES simdjson::simdjson yaml-cpp OpenSSL::Crypto
    HEADERS ${GATEHOUSE_CORE_HEADERS} <simdjson.h>)
