#include "judge/code/kit.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "judge/process/scratch.h"

static const char c_before[] =
#include "judge/code/drivers/before.c.inc"
    ;
static const char c_main[] =
#include "judge/code/drivers/main.c.inc"
    ;
static const char java_driver[] =
#include "judge/code/drivers/Driver.java.inc"
    ;
static const char python_driver[] =
#include "judge/code/drivers/driver.py.inc"
    ;

enum { CALL_SIZE = 8192 };

struct packer {
    struct kit *kit;
    const struct buffer *folder;
    const struct code *code;
    const struct outline *outline;
    struct buffer text; /* of the file that is being put together */
    struct error *error;
};

#define SET(field, ...) ((field)[0] = '\0', text_append(field, sizeof(field), __VA_ARGS__))

/* Writes packer->text and then `rest` as one file. */
static bool pack(struct packer *packer, const char *name, const char *rest)
{
    struct buffer path = {0};
    buffer_append_text(&packer->text, rest);
    const bool packed = buffer_check(&packer->text, packer->error) &&
                        scratch_name(&path, packer->folder, name, packer->error) &&
                        scratch_write(path.bytes, &packer->text, packer->error);
    buffer_truncate(&packer->text, 0);
    buffer_free(&path);
    return packed;
}

/* Declares prefixwalk_0, prefixwalk_1, and so on. */
static void declare_arguments(const struct outline *outline, char *call)
{
    for (size_t i = 0, list = 0; outline->roles[i]; i++) {
        const struct parameter *parameter = &outline->parameters[i];
        const enum role role = (enum role)outline->roles[i];
        if (role == ROLE_LIST || role == ROLE_ANSWERS)
            text_append(call, CALL_SIZE, "PREFIXWALK_%s(prefixwalk_%zu, %zu, %s);\n",
                        parameter->is_pointer ? "ARRAY" : "VECTOR", i, role == ROLE_LIST ? list : 1,
                        parameter->type);
        else if (role == ROLE_COUNT)
            text_append(call, CALL_SIZE, "%s prefixwalk_%zu[1] = {0};\n", parameter->type, i);
        else
            text_append(call, CALL_SIZE, "%s prefixwalk_%zu = prefixwalk_length(%d);\n",
                        parameter->type, i, role == ROLE_QUERIES);
        if (role == ROLE_LIST)
            text_append(call, CALL_SIZE, "PREFIXWALK_FILL(prefixwalk_%zu, %zu);\n", i, list++);
    }
}

static void spell_call(const struct outline *outline, char *call)
{
    const char *count = strchr(outline->roles, ROLE_COUNT);
    const char *answers = strchr(outline->roles, ROLE_ANSWERS);
    text_append(call, CALL_SIZE, "void prefixwalk_solve(void)\n{\n");
    if (*outline->type_parameter)
        text_append(call, CALL_SIZE, "typedef int %s;\n", outline->type_parameter);
    declare_arguments(outline, call);
    if (outline->needs_object) /* static, since it may hold large arrays that are to start as 0 */
        text_append(call, CALL_SIZE, "static %s prefixwalk_object;\n", outline->owner);
    text_append(call, CALL_SIZE, "%s", answers ? "" : "PREFIXWALK_AUTO prefixwalk_answers = ");
    if (outline->needs_object)
        text_append(call, CALL_SIZE, "prefixwalk_object.");
    else if (*outline->owner)
        text_append(call, CALL_SIZE, "%s::", outline->owner);
    text_append(call, CALL_SIZE, "%s", outline->name);
    for (size_t i = 0; outline->roles[i]; i++)
        text_append(call, CALL_SIZE, "%sprefixwalk_%zu", i == 0 ? "(" : ", ", i);
    if (answers)
        text_append(call, CALL_SIZE, ");\nPREFIXWALK_WRITE(prefixwalk_%td, ",
                    answers - outline->roles);
    else
        text_append(call, CALL_SIZE, ");\nPREFIXWALK_WRITE(prefixwalk_answers, ");
    if (count)
        text_append(call, CALL_SIZE, "*prefixwalk_%td);\n}\n", count - outline->roles);
    else
        text_append(call, CALL_SIZE, "%s);\n}\n",
                    answers || outline->returns_pointer ? "prefixwalk_length(1)"
                                                        : "prefixwalk_answers.size()");
}

static bool pack_c_driver(struct packer *packer)
{
    struct kit *kit = packer->kit;
    const char *ending = packer->code->language->endings[0];
    char main_name[32];
    char call[CALL_SIZE];
    SET(kit->caller, "prefixwalk-call%s", ending);
    SET(main_name, "prefixwalk-main%s", ending);
    SET(kit->sources, "%s %s", kit->caller, main_name);
    SET(call, "#define main %sprefixwalk_unused_main\n#include \"%s\"\n",
        packer->outline->main_lacks_type ? "int " : "", kit->copy);
    spell_call(packer->outline, call);
    if (!code_has(packer->code, "include"))
        buffer_append_text(&packer->text, "#define PREFIXWALK_LACKS_HEADERS\n");
    buffer_append_text(&packer->text, c_before);
    return pack(packer, kit->caller, call) && pack(packer, main_name, c_main) &&
           pack(packer, kit->copy, buffer_text(&packer->code->text));
}

/* What was cut out of HackerRank's stub gets back the imports and the class that stood around it.
 */
static bool pack_java_driver(struct packer *packer)
{
    struct kit *kit = packer->kit;
    const struct outline *outline = packer->outline;
    const char *text = buffer_text(&packer->code->text);
    const bool has_class = *outline->owner != '\0';
    SET(kit->sources, "%s PrefixwalkDriver.java", kit->copy);
    SET(kit->entry, "PrefixwalkDriver");
    SET(kit->arguments, "%s", has_class ? outline->owner : outline->package);
    if (!has_class)
        text_append(kit->arguments, sizeof kit->arguments, "%sResult",
                    *outline->package ? "." : "");
    text_append(kit->arguments, sizeof kit->arguments, " %s %s", outline->name, outline->roles);
    buffer_append(&packer->text, text, outline->header_end);
    buffer_append_text(&packer->text, "import java.io.*; import java.math.*; import java.util.*; "
                                      "import java.util.function.*; import java.util.stream.*; "
                                      "import static java.util.stream.Collectors.toList; ");
    buffer_append_text(&packer->text, has_class ? "" : "class Result { ");
    buffer_append_text(&packer->text, text + outline->header_end);
    return pack(packer, kit->copy, has_class ? "" : "}\n") &&
           pack(packer, "PrefixwalkDriver.java", java_driver);
}

static bool pack_python_driver(struct packer *packer)
{
    struct kit *kit = packer->kit;
    SET(kit->entry, "prefixwalk_driver.py");
    SET(kit->arguments, "%s %s", packer->outline->name, packer->outline->roles);
    return pack(packer, kit->entry, python_driver) &&
           pack(packer, kit->copy, buffer_text(&packer->code->text));
}

bool kit_write(struct kit *kit, const struct buffer *folder, const struct code *code,
               const struct outline *outline, bool with_driver, struct error *error)
{
    const enum family family = code->language->family;
    struct packer packer = {kit, folder, code, outline, .error = error};
    const bool has_own_name = family == FAMILY_JAVA && *outline->public_class;
    *kit = (struct kit){0};
    SET(kit->copy, "%s%s", has_own_name ? outline->public_class : "solution",
        code->language->endings[0]);
    SET(kit->sources, "%s", kit->copy);
    if (family == FAMILY_JAVA)
        SET(kit->entry, "%s", *outline->main_class ? outline->main_class : "solution");
    else
        SET(kit->entry, "%s", kit->copy);
    const bool packed = !with_driver            ? pack(&packer, kit->copy, buffer_text(&code->text))
                        : family == FAMILY_JAVA ? pack_java_driver(&packer)
                        : family == FAMILY_PYTHON ? pack_python_driver(&packer)
                                                  : pack_c_driver(&packer);
    buffer_free(&packer.text);
    return packed;
}
