# What NGINX makes of an Analysis: the answer that a request gets.
gatehouse_layer(nginx
    USES gatehouse_ingress)
