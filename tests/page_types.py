"""Writes the server's routes, queries and answers as the types that the page's scripts see."""

from pathlib import Path

from msgspec import inspect

from pnpgen.app import routes

FILE = Path(routes.__file__).with_name("page") / "api.d.ts"
SCALARS = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}


def spelled(kind, records):
    """As TypeScript. The records that it names are added to `records`."""
    match kind:
        case inspect.ListType(item_type=entry) | inspect.VarTupleType(item_type=entry):
            return f"Array<{spelled(entry, records)}>"
        case inspect.DictType(value_type=entry):
            return f"Record<string, {spelled(entry, records)}>"
        case inspect.TupleType(item_types=entries):
            return f"[{', '.join(spelled(entry, records) for entry in entries)}]"
        case inspect.LiteralType(values=values):
            return " | ".join(map(repr, values))
        case inspect.UnionType(types=options):
            return " | ".join(spelled(option, records) for option in options)
        case inspect.TypedDictType() | inspect.StructType() | inspect.DataclassType():
            if (name := kind.cls.__name__) not in records:
                is_whole = isinstance(kind, inspect.DataclassType)  # both sides send every field
                records[name] = ""  # it may hold others of its kind
                records[name] = "; ".join(
                    f"{field.name}{'' if field.required or is_whole else '?'}: "
                    + spelled(field.type, records)
                    for field in kind.fields
                )
            return name
    return SCALARS[type(kind)]


def declarations():
    records = {}

    def described(name, route):
        query = spelled(inspect.type_info(routes.query_of(route)), records)
        answer = route.__annotations__["return"]
        options = getattr(answer, "__args__", [answer])
        answer = " | ".join(spelled(inspect.type_info(option), records) for option in options)
        return f'"{name}": {{ query: {query}; answer: ({answer}) & {{ revision: number }} }}'

    for title, table in (("Reads", routes.READS), ("Writes", routes.WRITES)):
        records[title] = "; ".join(described(name, route) for name, route in table.items())
    lines = (f"  interface {name} {{ {fields} }}\n" for name, fields in records.items())
    return f"// deno-lint-ignore-file\ndeclare namespace Api {{\n{''.join(lines)}}}\n"


if __name__ == "__main__":
    FILE.write_text(declarations())
