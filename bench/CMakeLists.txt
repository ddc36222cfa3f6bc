# The peers are linked here, and never into the game.
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)

add_executable(crowd_peers crowd_peers.cpp)
target_link_libraries(crowd_peers PRIVATE totality_lab box2d::box2d fmt::fmt)
