# Talking to an API server: the kubeconfig, the one HTTP client, the reflector and the Writer.
gatehouse_layer(kube
    USES gatehouse_store
    LIBRARIES Qt6::Network Qt6::WebSockets OpenSSL::Crypto ZLIB::ZLIB)
