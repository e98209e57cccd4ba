# Typed objects, the State that holds them, certificate facts, and reading manifests.
gatehouse_layer(cluster
    SOURCES
        DecodeIngress.cpp
        DecodePod.cpp
        DecodeSecret.cpp
        DecodeService.cpp
        Decoder.cpp
        EndpointForecast.cpp
        JsonNode.cpp
        KeyPair.cpp
        Kind.cpp
        LabelSelector.cpp
        ListSplitter.cpp
        Manifest.cpp
        Names.cpp
        Object.cpp
        Pem.cpp
        Phrase.cpp
        Pod.cpp
        State.cpp
        StateFiles.cpp
        YamlNode.cpp
        YamlReader.cpp
        YamlScalar.cpp
        YamlWriter.cpp
    LIBRARIES simdjson::simdjson yaml-cpp OpenSSL::Crypto
    HEADERS ${GATEHOUSE_CORE_HEADERS} <simdjson.h>)
