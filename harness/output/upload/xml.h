/* Picks values out of a server's XML or HTML answer. */
#pragma once

#include "base/pool.h"

/* The text of each node that an XPath finds; empty for what is not XML. */
string_list xml_texts(struct pool *pool, const char *xml, const char *xpath);
/* The first of those, or NULL. */
const char *xml_text(struct pool *pool, const char *xml, const char *xpath);
/* Where a page's links lead. */
string_list xml_links(struct pool *pool, const char *html);

/* In an XPath, an element of any namespace. */
#define XML_ANY(name) "*[local-name()='" name "']"
