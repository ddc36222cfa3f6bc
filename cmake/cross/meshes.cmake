# meshoptimizer, and the part of Draco that decodes.

add_headers(. meshoptimizer/src/meshoptimizer.h)
file(COPY ${SOURCES}/draco/src/draco DESTINATION ${include} FILES_MATCHING PATTERN *.h)
file(CONFIGURE OUTPUT ${include}/draco/draco_features.h CONTENT [[
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
#define DRACO_PREDICTIVE_EDGEBREAKER_SUPPORTED
]])
add_package(meshoptimizer FILES src/allocator.cpp src/index*.cpp src/simplifier.cpp src/vertex*.cpp OPTIONS -O2)

# As one file, since each of its many small ones would read the same headers.
set(folders attributes compression compression/attributes compression/attributes/prediction_schemes compression/bit_coders
            compression/entropy compression/mesh compression/point_cloud compression/point_cloud/algorithms core mesh metadata
            point_cloud)
list(TRANSFORM folders REPLACE "(.+)" "${SOURCES}/draco/src/draco/\\1/*.cc")
file(GLOB files ${folders})
list(FILTER files EXCLUDE REGEX "/[a-z_]*(test|encode|encoding|stripifier|splitter|builder|cleanup|equivalent|mesh_utils|timer)[a-z_]*\\.cc$")
list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\"")
list(JOIN files "\n" includes)
file(CONFIGURE OUTPUT ${generated}/draco.cpp CONTENT "@includes@\n" @ONLY)
add_package(draco FILES ${generated}/draco.cpp)
