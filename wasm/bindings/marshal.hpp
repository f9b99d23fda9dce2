#pragma once

// How C++ values cross to JavaScript as plain values, so that no caller frees anything.

#include <emscripten/bind.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wc::binding {

using emscripten::val;

template <typename Number>
val view_of(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

template <typename Number>
std::vector<Number> numbers_from(const val& list) {
  std::vector<Number> numbers(list["length"].as<std::size_t>());
  view_of(numbers).template call<void>("set", list);
  return numbers;
}

// Stands for a typed array in the generated TypeScript declarations.
template <typename Number>
struct TypedArray : val {
  explicit TypedArray(const val& array) : val(array) {}
};

// `.field("name", Bulk<&Owner::numbers>::get, Bulk<&Owner::numbers>::set)` passes a long vector as
// a typed array, where a plain field would make it an ordinary array.
template <auto member>
struct Bulk;

template <typename Owner, typename Number, std::vector<Number> Owner::* member>
struct Bulk<member> {
  static TypedArray<Number> get(const Owner& owner) {
    return TypedArray<Number>(view_of(owner.*member).template call<val>("slice"));
  }
  static void set(Owner& owner, const TypedArray<Number>& array) {
    owner.*member = numbers_from<Number>(array);
  }
};

// The same for a string, which a plain field would declare as any of several buffers too. `Name` is
// a type of its own for a field of a few codes: `register_type<Text<Tag>>(R"("a" | "b")")`.
template <typename Name = void>
struct Text : val {
  explicit Text(const val& text) : val(text) {}
};

template <auto member, typename Name = void>
struct Words;

template <typename Owner, std::string Owner::* member, typename Name>
struct Words<member, Name> {
  static Text<Name> get(const Owner& owner) { return Text<Name>(val(owner.*member)); }
  static void set(Owner& owner, const Text<Name>& text) {
    owner.*member = text.template as<std::string>();
  }
};

// A seed is a JavaScript number; the API has checked that it is whole and in range.
template <typename Parameter>
struct Passed {
  using Type = Parameter;
};
template <>
struct Passed<std::uint64_t> {
  using Type = double;
};

// Throwing through Embind would leak the call's arguments and stack, so the message is handed to
// the module's `report_error` and the call returns normally; compile.ts throws it.
void run_guarded(void (*work)(void*), void* context);

template <auto function>
struct Guarded;

template <typename Result, typename... Parameters, Result (*function)(Parameters...)>
struct Guarded<function> {
  static Result call(Passed<Parameters>::Type... arguments) {
    std::conditional_t<std::is_void_v<Result>, bool, Result> result{};
    auto work = [&] {
      if constexpr (std::is_void_v<Result>) {
        function(static_cast<Parameters>(arguments)...);
      } else {
        result = function(static_cast<Parameters>(arguments)...);
      }
    };
    run_guarded([](void* context) { (*static_cast<decltype(work)*>(context))(); }, &work);
    if constexpr (!std::is_void_v<Result>) return result;
  }
};

template <auto function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<function>::call);
}

}  // namespace wc::binding

// Each vector and optional type also needs its TypeScript name, once:
// `register_type<std::vector<Outcome>>("Outcome[]")`.
namespace emscripten::internal {

template <typename Item>
struct BindingType<std::vector<Item>> {
  using WireType = EM_VAL;

  static WireType toWireType(const std::vector<Item>& items, rvp::default_tag /*policy*/) {
    if constexpr (std::is_arithmetic_v<Item>) {
      return val::global("Array")
          .call<val>("from", wc::binding::view_of(items))
          .release_ownership();
    } else {
      val list = val::array();
      for (const Item& item : items) list.call<void>("push", item);
      return list.release_ownership();
    }
  }

  static std::vector<Item> fromWireType(WireType wire) {
    const val list = val::take_ownership(wire);
    if constexpr (std::is_arithmetic_v<Item>) {
      return wc::binding::numbers_from<Item>(list);
    } else {
      std::vector<Item> items(list["length"].as<std::size_t>());
      for (std::size_t i = 0; i < items.size(); ++i) items[i] = list[i].as<Item>();
      return items;
    }
  }
};

// Embind's own optional is `undefined`, which JSON drops.
template <std::copyable Value>
struct BindingType<std::optional<Value>> {
  using WireType = EM_VAL;

  static WireType toWireType(const std::optional<Value>& value, rvp::default_tag /*policy*/) {
    return (value ? val(*value) : val::null()).release_ownership();
  }

  static std::optional<Value> fromWireType(WireType wire) {
    const val value = val::take_ownership(wire);
    if (value.isNull() || value.isUndefined()) return std::nullopt;
    return value.as<Value>();
  }
};

}  // namespace emscripten::internal
