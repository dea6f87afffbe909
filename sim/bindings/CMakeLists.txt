file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
set(refusal_script ${CMAKE_CURRENT_SOURCE_DIR}/refusal.js)

add_library(bindings OBJECT ${binding_sources})
target_include_directories(bindings PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(bindings PRIVATE -Oz -fno-exceptions)
precompile_standard_headers(bindings <emscripten/bind.h>)

# Adds NAME.mjs and NAME.wasm. Further arguments go to the kernels' compiler and to the linker.
function(add_wasm_module name)
  add_sim_library(${name}_sim ${ARGN})

  add_executable(${name} $<TARGET_OBJECTS:bindings>)
  target_link_libraries(${name} PRIVATE ${name}_sim embind)
  set_target_properties(${name} PROPERTIES
    SUFFIX .mjs
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LINK_DEPENDS ${refusal_script})

  target_link_options(${name} PRIVATE
    ${ARGN} -O3 --no-entry -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,instantiateWasm,print,printErr
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    # No eval, so that the page's Content-Security-Policy can forbid it.
    -sDYNAMIC_EXECUTION=0
    # iOS refuses to start a module that reserves a large maximum.
    -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=128MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB
    -sMALLOC=emmalloc -sTEXTDECODER=2 -sPOLYFILL=0
    --emit-tsd=${name}.d.mts
    --post-js=${refusal_script})
endfunction()

add_wasm_module(foreshore -msimd128)
add_wasm_module(foreshore-scalar)
