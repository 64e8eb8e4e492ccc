/* A table of keys as a JSON Schema. A file's groups are its objects, and lists its arrays. */
#include "cli/json_schema.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A schema being made, and the JSON pointer to it. */
struct node {
	cJSON *json;
	char path[256];
	uint64_t outer; /* the places of the groups round it, from which it inherits */
};

static void add_group(const struct key_table *table, const struct node *node, uint64_t places);

static struct node node_in(const struct node *parent, cJSON *json, const char *steps)
{
	struct node node = { .json = json, .outer = parent->outer };
	(void)!snprintf(node.path, sizeof(node.path), "%.200s/%.50s", parent->path, steps);
	return node;
}

static cJSON *list_words(const struct key_word *words)
{
	cJSON *list = cJSON_CreateArray();
	for (; words->text; words++)
		cJSON_AddItemToArray(list, isdigit((unsigned char)words->text[0])
						   ? cJSON_CreateNumber(words->value)
						   : cJSON_CreateString(words->text));
	return list;
}

/* Replaces the nulls in the schema of the key's type. */
static void fill(const struct key_table *table, const struct node *node, const struct key *key)
{
	int index = 0;
	for (cJSON *item = node->json->child, *next; item; item = next, index++) {
		char step[16];
		snprintf(step, sizeof(step), "%d", index);
		struct node inner = node_in(node, item, item->string ? item->string : step);
		next = item->next;
		if (!cJSON_IsNull(item) || !item->string) {
			fill(table, &inner, key);
		} else if (strcmp(item->string, "properties") == 0) {
			cJSON_DeleteItemFromObject(node->json, "properties");
			add_group(table, node, key->inner);
		} else {
			double bound =
				strncmp(item->string, "min", 3) == 0 ? key->least : key->most;
			cJSON_ReplaceItemInObject(node->json, strrchr(inner.path, '/') + 1,
						  strcmp(item->string, "enum") == 0
							  ? list_words(key->words)
							  : cJSON_CreateNumber(bound));
		}
	}
}

/* An overlay takes the keys that stand round it, and needs none of them. */
static void add_overlay(const struct key_table *table, cJSON *overlay, const struct node *round,
			uint64_t places)
{
	cJSON *properties = cJSON_AddObjectToObject(overlay, "properties");
	for (const cJSON *other = round->json->child; other; other = other->next) {
		if (keys_find(table, places, other->string)->type == &key_overlay)
			continue;
		cJSON *reference = cJSON_AddObjectToObject(properties, other->string);
		cJSON_AddStringToObject(reference, "$ref",
					node_in(round, NULL, other->string).path);
	}
	cJSON_AddFalseToObject(overlay, "additionalProperties");
}

static void add_keys(const struct key_table *table, const struct node *node, uint64_t places)
{
	struct node all =
		node_in(node, cJSON_AddObjectToObject(node->json, "properties"), "properties");
	cJSON *required = cJSON_AddArrayToObject(node->json, "required");
	cJSON_AddFalseToObject(node->json, "additionalProperties");
	FOR_KEYS(key, table, places) {
		struct node property = node_in(&all, cJSON_Parse(key->type->schema), key->name);
		if (!cJSON_AddItemToObject(all.json, key->name, property.json))
			continue;
		property.outer |= places;
		fill(table, &property, key);
		cJSON_AddStringToObject(property.json, "description", key->help);
		if (key->usual && !(key->places & node->outer))
			cJSON_AddItemToObject(property.json, "default", cJSON_Parse(key->usual));
		if (key->required)
			cJSON_AddItemToArray(required, cJSON_CreateString(key->name));
	}
	FOR_KEYS(key, table, places)
		if (key->type == &key_overlay)
			add_overlay(table, cJSON_GetObjectItem(all.json, key->name), &all, places);
}

static void add_group(const struct key_table *table, const struct node *node, uint64_t places)
{
	cJSON *kinds = NULL;
	FOR_KEYS(key, table, places) {
		if (!key->leads)
			continue;
		kinds = kinds ? kinds : cJSON_AddArrayToObject(node->json, "oneOf");
		char steps[24];
		snprintf(steps, sizeof(steps), "oneOf/%d", cJSON_GetArraySize(kinds));
		struct node kind = node_in(node, cJSON_CreateObject(), steps);
		cJSON_AddItemToArray(kinds, kind.json);
		cJSON_AddStringToObject(kind.json, "title", key->name);
		add_keys(table, &kind, key->places);
	}
	if (!kinds)
		add_keys(table, node, places);
}

cJSON *json_schema(const struct key_table *table)
{
	struct node root = { cJSON_CreateObject(), "#", 0 };
	cJSON_AddStringToObject(root.json, "$schema",
				"https://json-schema.org/draft/2020-12/schema");
	cJSON_AddStringToObject(root.json, "title", table->title);
	cJSON_AddStringToObject(root.json, "type", "object");
	add_group(table, &root, table->root);
	return root.json;
}
