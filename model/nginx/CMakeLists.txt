# What NGINX makes of an Analysis: the answer that a request gets.
gatehouse_layer(nginx
    SOURCES HttpRequest.cpp Listeners.cpp LocationChoice.cpp Rewrite.cpp Trace.cpp
    USES gatehouse_ingress)
