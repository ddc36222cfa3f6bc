# Links the WebAssembly module. The same one runs in the page and, for commands with no window, under Node.

set(library ${PROJECT_SOURCE_DIR}/src/platform/web/library.js)
set_target_properties(totality PROPERTIES SUFFIX .mjs LINK_DEPENDS ${library})
target_link_options(totality PRIVATE
    # The code is compiled at -O2. Linking at that level would run Binaryen, and conda-forge's is too old for its Emscripten.
    -O1 -Wno-version-check
    --js-library=${library} -lnodefs.js
    -sENVIRONMENT=web,node -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sEXPORTED_FUNCTIONS=_main,_malloc,_totality_frame,_totality_hide
    -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS,HEAPU8,createContext)
