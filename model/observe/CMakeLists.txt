# What really happens: requests to pods through port-forward, and the controller's logs. No verdict rests on it.
gatehouse_layer(observe
    USES gatehouse_live
    LIBRARIES OpenSSL::SSL)
