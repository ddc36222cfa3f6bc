# The peers are linked here, and never into the game.
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_path(DETOUR_HEADERS DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR Detour REQUIRED)
find_library(DETOUR_CROWD DetourCrowd REQUIRED)

add_executable(crowd_peers crowd_peers.cpp peer_solvers.cpp)
target_include_directories(crowd_peers SYSTEM PRIVATE ${DETOUR_HEADERS})
target_link_libraries(crowd_peers PRIVATE totality_lab box2d::box2d fmt::fmt ${DETOUR_CROWD} ${DETOUR})
