# Talking to an API server: the kubeconfig, the one HTTP client, the reflector and the Writer.
gatehouse_layer(kube
    SOURCES
        ApiCall.cpp
        ApiCatalog.cpp
        ApiClient.cpp
        Kubeconfig.cpp
        Reflector.cpp
        Writer.cpp
    USES gatehouse_store
    LIBRARIES Qt6::Network)
