#pragma once

#include <cstddef>
#include <string>

#include "marshal.hpp"

namespace wc::binding {

std::string union_of(const auto& names) {
  std::string type;
  for (const char* name : names) type += (type.empty() ? "'" : " | '") + std::string(name) + "'";
  return type;
}

// A field that holds an enum crosses to JavaScript as one of `names`, in the enum's order:
// `.field("finding", Code<&Verdict::finding, names>::get, Code<&Verdict::finding, names>::set)`.
template <auto member, const auto& names>
struct Code;

template <typename Owner, typename Enum, Enum Owner::* member, const auto& names>
struct Code<member, names> {
  using Name = Text<Enum>;

  static Name get(const Owner& owner) {
    return Name(emscripten::val(names[static_cast<std::size_t>(owner.*member)]));
  }
  // An unknown name leaves the field at its default.
  static void set(Owner& owner, const Name& name) {
    for (std::size_t place = 0; place < names.size(); ++place) {
      if (name == emscripten::val(names[place])) owner.*member = static_cast<Enum>(place);
    }
  }

  // Declares the names as a TypeScript union.
  static void declare() { emscripten::register_type<Name>(union_of(names).c_str()); }
};

// The same for a list of enums, which only ever leaves the core.
template <auto member, const auto& names>
struct Codes;

template <typename Owner, typename Enum, std::vector<Enum> Owner::* member, const auto& names>
struct Codes<member, names> {
  using List = Text<std::vector<Enum>>;

  static List get(const Owner& owner) {
    List list(val::array());
    for (const Enum code : owner.*member) {
      list.template call<void>("push", val(names[static_cast<std::size_t>(code)]));
    }
    return list;
  }
  static void set(Owner& /*owner*/, const List& /*list*/) {}

  static void declare() {
    emscripten::register_type<List>(("(" + union_of(names) + ")[]").c_str());
  }
};

}  // namespace wc::binding
