#include "judge/baseline/baseline.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "model/budget.h"
#include "model/family.h"
#include "model/policy.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/install.h"
#include "os/yaml_file.h"

#include <errno.h>

struct baseline_layer {
    const char *vendor, *file;
    /* Each may be NULL, to match anything. */
    const char *family, *type, *device, *driver;
    /* The shallowest in which it applies. */
    enum tier tier;
    known_list failures, flakes;
    case_budgets_list budgets;
    struct limit_settings limits;
};

struct baselines {
    LIST(struct baseline_layer) layers;
};

static void read_match(struct reader *reader, const struct node *node,
                       struct baseline_layer *layer) {
    const char *const *types = NAMES("cpu", "gpu", "accelerator", "custom");
    read_map(reader, node, "a match", NAMES("family", "type", "device", "driver", "tier"));
    layer->tier = (enum tier)read_choice(reader, node_get(node, "tier"), tier_names, TIER_SMOKE);
    int type = read_choice(reader, node_get(node, "type"), types, -1);
    layer->type = type < 0 ? NULL : types[type];
    const char *const *families = family_names_of_vendor(reader->pool, layer->vendor);
    int family = read_choice(reader, node_get(node, "family"), families, -1);
    layer->family = family < 0 ? NULL : families[family];
    layer->device = read_text(reader, node_get(node, "device"), NULL);
    layer->driver = read_text(reader, node_get(node, "driver"), NULL);
    if (layer->driver && !version_range_is_valid(layer->driver))
        read_error(reader, node_get(node, "driver"),
                   "'%s' is no range of versions; write one like \">=3.1 <7\"", layer->driver);
}

/* Naming a crash or a hang among the symptoms is enough to state it. */
static int status_of_symptoms(const string_list *symptoms) {
    LIST_EACH (symptom, *symptoms)
        if (text_starts_with(*symptom, "crash") || text_starts_with(*symptom, "timeout"))
            return 1;
    return 0;
}

static known_list read_known(struct reader *reader, const struct node *node, bool flakes,
                             bool shipped) {
    const char *const *statuses = NAMES("fail", "crash", "timeout");
    known_list known = {0};
    node_list entries = read_list(reader, node);
    LIST_EACH (entry, entries) {
        if (!read_map(reader, *entry, flakes ? "a known flake" : "a known failure",
                      flakes ? NAMES("case", "symptoms", "reason", "ticket", "owner")
                             : NAMES("case", "status", "symptoms", "reason", "ticket", "owner")))
            continue;
        const char *reason = read_text(reader, node_get(*entry, "reason"), NULL);
        const char *ticket = policy_read_label(reader, *entry, "ticket"),
                   *owner = policy_read_label(reader, *entry, "owner");
        string_list patterns = read_texts(reader, read_required(reader, *entry, "case"));
        string_list symptoms = read_texts(reader, node_get(*entry, "symptoms"));
        int status = read_choice(reader, node_get(*entry, "status"), statuses,
                                 status_of_symptoms(&symptoms));
        int word = text_index(status_names, flakes ? "flaky" : statuses[status]);
        LIST_EACH (pattern, patterns)
            LIST_PUSH(reader->pool, known,
                      (struct known_entry){*pattern, (enum status)word,
                                           reason ? text_trim(reader->pool, reason) : NULL, shipped,
                                           symptoms, ticket, owner});
    }
    return known;
}

static void load_file(struct reader *reader, const char *vendor, struct budget_scope *scope,
                      struct baselines *baselines) {
    size_t errors = reader->diag->errors;
    node_list documents = node_parse_file(reader->pool, reader->diag, reader->file);
    if (!documents.count && reader->diag->errors == errors)
        diag_error(reader->diag, reader->file, 1, 1, "the baseline is empty; it needs 'layers'");
    LIST_EACH (document, documents) {
        read_map(reader, *document, "a baseline", NAMES("schema", "layers", "define"));
        read_schema(reader, *document);
        node_list layers = read_list(reader, read_required(reader, *document, "layers"));
        LIST_EACH (node, layers) {
            if (!read_map(reader, *node, "a layer",
                          NAMES("match", "known_failures", "known_flakes", "budgets", "limits")))
                continue;
            struct baseline_layer layer = {
                .vendor = vendor,
                .file = path_join(reader->pool, vendor, path_name(reader->file)),
                .failures =
                    read_known(reader, node_get(*node, "known_failures"), false, scope->shipped),
                .flakes = read_known(reader, node_get(*node, "known_flakes"), true, scope->shipped),
                .budgets = baseline_budgets_read(reader, node_get(*node, "budgets"), scope),
                .limits = limit_settings_read(reader, node_get(*node, "limits")),
            };
            read_match(reader, node_get(*node, "match"), &layer);
            LIST_PUSH(reader->pool, baselines->layers, layer);
        }
    }
}

/* A part that cannot be read may be the one that holds the accepted run. */
static void check_readable(struct diag *diag, const char *folder) {
    struct pool *pool = pool_new();
    string_list files = {0};
    if (!path_is_folder(folder) || !folder_walk(pool, folder, &files))
        diag_error(diag, folder, 0, 0, "cannot read the baselines folder, or one in it: %s",
                   strerror(path_is_file(folder) ? ENOTDIR : errno));
    LIST_EACH (file, files)
        if (!path_exists(*file))
            diag_error(diag, *file, 0, 0, "this link leads nowhere");
    pool_free(pool);
}

struct baselines *baselines_load(struct pool *pool, struct diag *diag, const string_list *folders,
                                 const struct known_cases *known) {
    struct baselines *baselines = POOL_NEW(pool, struct baselines);
    struct budget_scope scope = {.known = known};
    LIST_EACH (folder, *folders) {
        check_readable(diag, *folder);
        scope.shipped = text_equal(path_absolute(pool, *folder),
                                   path_absolute(pool, install_data(pool, "baselines")));
        string_list vendors = folder_list(pool, *folder);
        LIST_EACH (vendor, vendors) {
            if (path_is_yaml(*vendor))
                diag_error(diag, *vendor, 1, 1,
                           "a baseline belongs in its vendor's folder, such as %s",
                           path_join(pool, *folder, "nvidia/"));
            string_list files = folder_list(pool, *vendor);
            LIST_EACH (file, files)
                if (path_is_yaml(*file))
                    load_file(&(struct reader){pool, diag, *file},
                              text_slug(pool, path_name(*vendor)), &scope, baselines);
        }
    }
    return baselines;
}

size_t baselines_layer_count(const struct baselines *baselines) {
    return baselines->layers.count;
}

static void add_ticketed(struct pool *pool, known_list *all, const struct baseline_layer *layer) {
    const known_list *lists[] = {&layer->failures, &layer->flakes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        LIST_EACH (entry, *lists[i])
            if (entry->ticket)
                LIST_PUSH(pool, *all, *entry);
}

string_list baselines_ticketed_cases(struct pool *pool, const struct baselines *baselines) {
    known_list entries = {0};
    string_list patterns = {0};
    LIST_EACH (layer, baselines->layers)
        add_ticketed(pool, &entries, layer);
    LIST_EACH (entry, entries)
        if (!text_list_has(&patterns, entry->pattern))
            LIST_PUSH(pool, patterns, entry->pattern);
    return patterns;
}

/* With any version of its driver. */
static bool layer_matches(const struct baseline_layer *layer, const struct device_info *device) {
    return text_equal(layer->vendor, device->vendor) &&
           (!layer->family || text_equal(layer->family, device->family)) &&
           (!layer->type || text_equal(layer->type, device->type)) &&
           (!layer->device || text_matches(layer->device, text_or(device->name, "")) ||
            text_matches(layer->device, text_or(device->board_name, "")));
}

static unsigned specificity(const struct baseline_layer *layer) {
    return (layer->driver ? 8U : 0) + (layer->device ? 4U : 0) + (layer->type ? 2U : 0) +
           (layer->family ? 1U : 0);
}

struct device_rules baselines_resolve(struct pool *pool, const struct baselines *baselines,
                                      const struct device_info *device, enum tier tier) {
    enum { MOST_SPECIFIC = 15 };
    struct device_rules rules = {0};
    const char *version = text_or(device->driver_version, "");
    for (unsigned level = 0; level <= MOST_SPECIFIC; level++) {
        LIST_EACH (layer, baselines->layers) {
            if (specificity(layer) != level || layer->tier > tier || !layer_matches(layer, device))
                continue;
            if (layer->driver && version_is_past(version, layer->driver))
                add_ticketed(pool, &rules.earlier_tickets, layer);
            if (layer->driver && !version_in_range(version, layer->driver))
                continue;
            LIST_EXTEND(pool, rules.known_failures, layer->failures);
            LIST_EXTEND(pool, rules.known_flakes, layer->flakes);
            LIST_EXTEND(pool, rules.budgets, layer->budgets);
            limit_settings_override(&rules.limits, &layer->limits);
            if (!text_list_has(&rules.files, layer->file))
                LIST_PUSH(pool, rules.files, layer->file);
        }
    }
    return rules;
}
