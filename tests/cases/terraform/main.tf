# One resource of each type that Gatehouse reads, with many of their attributes.
terraform {
  required_providers {
    kubernetes = { source = "registry.terraform.io/hashicorp/kubernetes" }
  }
}

provider "kubernetes" {}

variable "image" { default = "web:1" }
variable "release" { default = "one" }
variable "service" { default = "web" }
variable "seed" { default = "first" }
variable "host_follows_seed" { default = false }
variable "token" {
  default   = "canary-token-one"
  sensitive = true
}

resource "terraform_data" "later" { input = var.seed }

resource "kubernetes_replication_controller_v1" "web" {
  metadata {
    name   = "web"
    labels = { app = "web" }
  }
  spec {
    replicas          = 2
    min_ready_seconds = 1
    selector          = { app = "web" }
    template {
      metadata {
        labels      = { app = "web" }
        annotations = { release = var.release }
      }
      spec {
        container {
          name  = "main"
          image = var.image
          port {
            name           = "http"
            container_port = 8080
          }
        }
      }
    }
  }
}

resource "kubernetes_deployment_v1" "api" {
  wait_for_rollout = false
  metadata { name = "api" }
  spec {
    replicas = 0
    selector {
      match_labels = { app = "api" }
      match_expressions {
        key      = "tier"
        operator = "NotIn"
        values   = ["old"]
      }
    }
    strategy {
      type = "RollingUpdate"
      rolling_update {
        max_surge       = "1"
        max_unavailable = "10%"
      }
    }
    template {
      metadata {
        labels      = { app = "api" }
        annotations = { note = "a" }
      }
      spec {
        automount_service_account_token = false
        node_selector                   = { disk = "ssd" }
        image_pull_secrets { name = "registry" }
        security_context {
          run_as_user         = 0
          fs_group            = 2000
          supplemental_groups = [7]
          sysctl {
            name  = "net.ipv4.tcp_syncookies"
            value = "1"
          }
        }
        toleration {
          key                = "spot"
          operator           = "Exists"
          effect             = "NoExecute"
          toleration_seconds = 30
        }
        affinity {
          node_affinity {
            required_during_scheduling_ignored_during_execution {
              node_selector_term {
                match_expressions {
                  key      = "zone"
                  operator = "Exists"
                }
              }
            }
          }
          pod_anti_affinity {
            required_during_scheduling_ignored_during_execution {
              topology_key = "zone"
              label_selector { match_labels = { app = "api" } }
            }
          }
        }
        init_container {
          name    = "first"
          image   = "first"
          command = ["sleep", "1"]
        }
        container {
          name  = "main"
          image = "api:1"
          args  = ["--port", "8080", ""]
          port { container_port = 8080 }
          env {
            name  = "PORT"
            value = "8080"
          }
          env {
            name = "KEY"
            value_from {
              secret_key_ref {
                name = "keys"
                key  = "a"
              }
            }
          }
          env_from {
            config_map_ref { name = "settings" }
          }
          resources { limits = { memory = "64Mi" } }
          security_context { read_only_root_filesystem = true }
          volume_mount {
            name       = "scratch"
            mount_path = "/tmp"
          }
          readiness_probe {
            period_seconds = 3
            http_get {
              path = "/ready"
              port = 8080
              http_header {
                name  = "Host"
                value = "api"
              }
            }
          }
          liveness_probe {
            tcp_socket { port = "8080" }
          }
        }
        volume {
          name = "scratch"
          empty_dir {}
        }
        volume {
          name = "keys"
          secret {
            secret_name  = "keys"
            default_mode = "0400"
            items {
              key  = "a"
              path = "a"
            }
          }
        }
        volume {
          name = "both"
          projected {
            sources {
              config_map { name = "settings" }
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_stateful_set_v1" "db" {
  wait_for_rollout = false
  metadata { name = "db" }
  spec {
    replicas     = 0
    service_name = "db"
    selector { match_labels = { app = "db" } }
    template {
      metadata { labels = { app = "db" } }
      spec {
        container {
          name  = "main"
          image = "db"
        }
      }
    }
  }
}

resource "kubernetes_daemon_set_v1" "agent" {
  wait_for_rollout = false
  metadata { name = "agent" }
  spec {
    selector { match_labels = { app = "agent" } }
    strategy { type = "OnDelete" }
    template {
      metadata { labels = { app = "agent" } }
      spec {
        node_selector = { nowhere = "true" }
        container {
          name  = "main"
          image = "agent"
        }
      }
    }
  }
}

resource "kubernetes_service_v1" "web" {
  metadata { name = "web" }
  spec {
    selector         = { app = "web" }
    session_affinity = "ClientIP"
    port {
      name        = "http"
      port        = 80
      target_port = "http"
    }
    port {
      name         = "admin"
      port         = 81
      target_port  = 9090
      app_protocol = "https"
    }
    port {
      name = "same"
      port = 82
    }
  }
}

resource "kubernetes_ingress_v1" "front" {
  metadata {
    name        = "front"
    annotations = { "nginx.org/proxy-read-timeout" = "90s" }
  }
  spec {
    ingress_class_name = "nginx"
    default_backend {
      service {
        name = "web"
        port { name = "http" }
      }
    }
    rule {
      host = var.host_follows_seed ? "${terraform_data.later.output}.test" : "terraform.test"
      http {
        path {
          path      = "/"
          path_type = "Prefix"
          backend {
            service {
              name = var.service
              port { number = 80 }
            }
          }
        }
      }
    }
    tls {
      hosts       = ["other.test"]
      secret_name = "keys"
    }
  }
}

resource "kubernetes_ingress_class_v1" "spare" {
  metadata { name = "spare" }
  spec { controller = "example.com/spare" }
}

resource "kubernetes_namespace_v1" "spare" {
  metadata { name = "spare" }
}

resource "kubernetes_secret_v1" "keys" {
  metadata { name = "keys" }
  data        = { a = var.token }
  binary_data = { b = "AAEC" }
}

resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name        = "settings"
    annotations = { "example.com/stamp" = var.token }
  }
  data        = { max_size = "1", empty = "", image = var.image }
  binary_data = { b = "AAEC" }
}

resource "kubernetes_manifest" "site" {
  manifest = {
    apiVersion = "k8s.nginx.org/v1"
    kind       = "VirtualServer"
    metadata   = { name = "site", namespace = "default" }
    spec = {
      host      = "site.terraform.test"
      upstreams = [{ name = "web", service = "web", port = 80 }]
      routes    = [{ path = "/", action = { pass = "web" } }]
    }
  }
}
