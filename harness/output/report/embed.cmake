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
set(common_scripts dom.js controls.js format.js plots.js tickets.js)
embed(page_style style.css media.css)
embed(fleet_style fleet.css)
embed(page_script
  ${common_scripts} charts.js timings.js devices.js captures.js results.js search.js
  accuracy_plots.js accuracy.js report.js)

file(GLOB dashboard_styles RELATIVE ${PAGE} ${PAGE}/../dashboard/*.css)
file(GLOB dashboard_scripts RELATIVE ${PAGE} ${PAGE}/../dashboard/*.js)
embed(dashboard_style ${dashboard_styles})
embed(dashboard_script ${common_scripts} ${dashboard_scripts})
