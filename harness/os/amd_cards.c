#include "os/amd_cards.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/card.h"
#include "os/files.h"
#include "os/host.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* A GPU as the kernel's compute driver lists it. */
struct agent {
    const char *address, *uuid, *node;
};
typedef LIST(struct agent) agent_list;

static unsigned long long property(const string_list *words, const char *name) {
    for (size_t i = 0; i + 1 < words->count; i += 2)
        if (text_equal(words->items[i], name))
            return strtoull(words->items[i + 1], NULL, 10);
    return 0;
}

/* In the order of the nodes' numbers, which is ROCm's. The CPUs are nodes too. */
static agent_list agents_of_topology(struct pool *pool) {
    const char *nodes = host_path(pool, "/sys/class/kfd/kfd/topology/nodes");
    agent_list agents = {0};
    for (size_t i = 0, count = folder_list(pool, nodes).count; i < count; i++) {
        const char *text = file_read_value(pool, pool_printf(pool, "%s/%zu/properties", nodes, i));
        string_list words = text_split(pool, text ? text : "", " \n");
        unsigned long long location = property(&words, "location_id");
        if (property(&words, "simd_count"))
            LIST_PUSH(pool, agents,
                      (struct agent){
                          pool_printf(pool, "%04llx:%02llx:%02llx.%llx", property(&words, "domain"),
                                      location >> 8 & 0xff, location >> 3 & 0x1f, location & 7),
                          pool_printf(pool, "GPU-%016llx", property(&words, "unique_id")),
                          pool_printf(pool, "/dev/dri/renderD%llu",
                                      property(&words, "drm_render_minor"))});
    }
    return agents;
}

/* The kernel numbers its nodes as it finds the cards. */
static agent_list agents_of_bus(struct pool *pool) {
    agent_list agents = {0};
    string_list folders = card_folders(pool);
    LIST_EACH (folder, folders) {
        const char *class = card_value(pool, *folder, "class");
        if (text_equal(card_value(pool, *folder, "vendor"), "0x1002") && class &&
            (text_starts_with(class, "0x03") || text_starts_with(class, "0x12")))
            LIST_PUSH(pool, agents, (struct agent){path_name(*folder), "", NULL});
    }
    return agents;
}

/* A container or a Slurm job may be allowed only some. Only opening tells of a cgroup's ban. */
static agent_list allowed(struct pool *pool, const agent_list *agents) {
    agent_list kept = {0};
    LIST_EACH (agent, *agents) {
        int fd = agent->node ? open(host_path(pool, agent->node), O_RDWR | O_CLOEXEC) : -1;
        if (fd >= 0) {
            LIST_PUSH(pool, kept, *agent);
            close(fd);
        }
    }
    return kept.count ? kept : *agents;
}

static const struct agent *agent_named(const agent_list *agents, const char *name) {
    uint64_t index;
    if (parse_uint(name, &index))
        return index < agents->count ? &agents->items[index] : NULL;
    LIST_EACH (agent, *agents)
        if (strlen(name) > strlen("GPU-") && strncasecmp(agent->uuid, name, strlen(name)) == 0)
            return agent;
    return NULL;
}

/* `names` are numbers or UUIDs, in the order wanted; the list ends at the first that is neither. */
static agent_list chosen(struct pool *pool, const agent_list *agents, const char *names) {
    if (!names || !*names)
        return *agents;
    agent_list kept = {0};
    string_list words = text_split(pool, names, ", ");
    const struct agent *agent = NULL;
    for (size_t i = 0; i < words.count && (agent = agent_named(agents, words.items[i])); i++)
        LIST_PUSH(pool, kept, *agent);
    return kept;
}

static bool differs_only_in_domain(const char *a, const char *b) {
    return text_equal(strchr(a, ':'), strchr(b, ':'));
}

static string_list addresses_like(struct pool *pool, const agent_list *agents, const char *said) {
    string_list addresses = {0};
    LIST_EACH (agent, *agents)
        if (differs_only_in_domain(agent->address, said))
            LIST_PUSH(pool, addresses, agent->address);
    return addresses;
}

static struct amd_place place_at(struct pool *pool, const char *address) {
    const char *whole = pool_printf(pool, "%.*s0", (int)strlen(address) - 1, address);
    bool is_partition = !text_equal(card_driver(pool, card_folder(pool, address)), "amdgpu") &&
                        text_equal(card_driver(pool, card_folder(pool, whole)), "amdgpu");
    return (struct amd_place){.address = address, .card = is_partition ? whole : address};
}

struct amd_place amd_cards_place(struct pool *pool, struct amd_filters filters,
                                 const string_list *listed, size_t index) {
    const char *said = listed->items[index];
    agent_list agents = agents_of_topology(pool);
    if (!agents.count)
        agents = agents_of_bus(pool);
    string_list fitting = addresses_like(pool, &agents, said);
    if (fitting.count <= 1)
        return fitting.count ? place_at(pool, fitting.items[0]) : (struct amd_place){0};
    if (agents.count > listed->count)
        agents = allowed(pool, &agents);
    agents = chosen(pool, &agents, filters.visible);
    agents = chosen(pool, &agents, filters.ordinals);
    fitting = addresses_like(pool, &agents, said);
    size_t alike = 0, earlier = 0;
    for (size_t i = 0; i < listed->count; i++) {
        alike += text_equal(listed->items[i], said);
        earlier += i < index && text_equal(listed->items[i], said);
    }
    return fitting.count == alike && earlier < alike ? place_at(pool, fitting.items[earlier])
                                                     : (struct amd_place){.ambiguous = true};
}
