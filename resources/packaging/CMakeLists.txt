# What `cmake --install` delivers, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

set(generated ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ${generated}/gatehouse.1.gz ${generated}/gatehouse.bash
    COMMAND gatehouse manual > ${generated}/gatehouse.1
    COMMAND gzip -9nf ${generated}/gatehouse.1
    COMMAND gatehouse completion bash > ${generated}/gatehouse.bash
    DEPENDS gatehouse)
add_custom_target(gatehouse_manual ALL DEPENDS ${generated}/gatehouse.1.gz)

set(share ${CMAKE_INSTALL_DATADIR})
set(documents ${share}/doc/gatehouse)
install(TARGETS gatehouse)
install(FILES gatehouse.desktop DESTINATION ${share}/applications)
install(FILES org.gatehouse.Gatehouse.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../icons/gatehouse.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${generated}/gatehouse.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/gatehouse.bash DESTINATION ${share}/bash-completion/completions RENAME gatehouse)
install(DIRECTORY ../rbac DESTINATION ${share}/gatehouse)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents})
install(FILES ../icons/LICENSE DESTINATION ${documents} RENAME LICENSE.lucide)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
# dtl is only headers, so it is part of the program, and its licence must go along.
install(FILES /usr/share/doc/libdtl-dev/copyright DESTINATION ${documents} RENAME LICENSE.dtl OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gatehouse)
set(CPACK_PACKAGE_CONTACT "The Gatehouse project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dashboard and command line for the NGINX Ingress Controller")
set(CPACK_PACKAGE_DESCRIPTION "Shows which Ingresses, VirtualServers, Policies, certificates, endpoints and
health checks are in force on a Kubernetes cluster, and why. Previews, applies
and undoes changes.")
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libsecret-1-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nginx, etcd-server, gnome-keyring, fonts-noto-cjk, bash-completion")
include(CPack)
