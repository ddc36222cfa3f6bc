// Ten thousand bodies go round a wall to reach a player, who clears them with a blast once a second.
// cc chase.c $(pkg-config --cflags --libs totality-crowd)
#include <stdio.h>
#include <stdlib.h>
#include <totality_crowd.h>

enum { side = 200 };

static void check(TcResult result) {
    if (result == TC_OK) return;
    fprintf(stderr, "error: %s\n", tc_result_text(result));
    exit(1);
}

static bool destroy_body(void* crowd, TcBodyId id, uint32_t row) {
    (void)row;
    return tc_body_destroy(crowd, id) == TC_OK;
}

int main(void) {
    static uint8_t tiles[side][side]; // by y, then x
    for (int y = 60; y < 140; ++y) tiles[y][80] = TC_TILE_WALL;
    TcMap map = tc_default_map(side, side, &tiles[0][0]);
    check(tc_map_update(&map, 0, 0, side - 1, side - 1));

    TcCrowd* crowd;
    check(tc_crowd_create(NULL, &crowd));
    TcBodyType type = tc_default_body_type();
    type.speed = 5;
    check(tc_crowd_set_types(crowd, &type, 1));
    for (int y = 50; y < 150; ++y)
        for (int x = 90; x < 190; ++x)
            check(tc_body_create(crowd, &(TcBodyDef){.position = {(float)x, (float)y}}, NULL));

    const TcTarget player = {.position = {60, 100}, .radius = 0.5F};
    const TcStep step = {.map = &map, .targets = &player, .target_count = 1};
    const TcBodies* bodies = tc_crowd_bodies(crowd);
    for (int second = 1; second <= 30; ++second) {
        for (int i = 0; i < 60; ++i) check(tc_crowd_step(crowd, &step));
        check(tc_query_circle(crowd, player.position, 10, destroy_body, crowd));

        int past_the_wall = 0;
        for (uint32_t row = 0; row < bodies->row_count; ++row)
            past_the_wall += bodies->slot[row] != TC_VACANT && bodies->x[row] < 80;
        printf("%2d s: %u alive, %d past the wall\n", second, (unsigned)bodies->body_count, past_the_wall);
    }
    tc_crowd_destroy(crowd);
    return 0;
}
