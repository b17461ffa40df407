# Writes OUTPUT, a C file that holds the report page's style and scripts.
function(embed symbol)
  set(bytes "")
  foreach(name ${ARGN})
    file(READ ${PAGE}/${name} content HEX)
    string(APPEND bytes "${content}")
  endforeach()
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${bytes}")
  file(APPEND ${OUTPUT} "const char ${symbol}[] = \"${escaped}\";\n")
endfunction()

file(WRITE ${OUTPUT} "")
embed(page_style style.css)
embed(fleet_style fleet.css)
embed(page_script
  dom.js format.js plots.js charts.js timings.js devices.js captures.js results.js accuracy.js
  report.js)

file(GLOB dashboard_styles RELATIVE ${PAGE} ${PAGE}/../dashboard/*.css)
file(GLOB dashboard_scripts RELATIVE ${PAGE} ${PAGE}/../dashboard/*.js)
embed(dashboard_style ${dashboard_styles})
embed(dashboard_script dom.js format.js plots.js ${dashboard_scripts})
