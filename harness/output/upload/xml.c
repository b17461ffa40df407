#include "output/upload/xml.h"

#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>
#include <string.h>

enum { QUIETLY = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING };

/* Takes the document, which may be NULL. */
static string_list texts_in(struct pool *pool, xmlDocPtr document, const char *xpath) {
    string_list texts = {0};
    xmlXPathContextPtr context = document ? xmlXPathNewContext(document) : NULL;
    xmlXPathObjectPtr found = context ? xmlXPathEval(BAD_CAST xpath, context) : NULL;
    for (int i = 0; found && found->nodesetval && i < found->nodesetval->nodeNr; i++) {
        xmlChar *text = xmlNodeGetContent(found->nodesetval->nodeTab[i]);
        LIST_PUSH(pool, texts, pool_strdup(pool, text ? (const char *)text : ""));
        xmlFree(text);
    }
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return texts;
}

string_list xml_texts(struct pool *pool, const char *xml, const char *xpath) {
    xml += strspn(xml, " \t\r\n");
    return texts_in(pool, xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, QUIETLY), xpath);
}

const char *xml_text(struct pool *pool, const char *xml, const char *xpath) {
    string_list texts = xml_texts(pool, xml, xpath);
    return texts.count ? texts.items[0] : NULL;
}

string_list xml_links(struct pool *pool, const char *html) {
    return texts_in(pool, htmlReadMemory(html, (int)strlen(html), NULL, NULL, QUIETLY),
                    "//a/@href");
}
