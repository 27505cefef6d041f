/* Stands for <bits/stdc++.h> where the library has none. A build with sanitizers first tries the
 * few headers that most solutions need, which take half as long. */
#pragma once
#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#ifndef PREFIXWALK_FEW_HEADERS
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#else
#include <atomic>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <ctime>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iterator>
#include <limits>
#include <list>
#include <memory>
#include <mutex>
#include <random>
#include <regex>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <type_traits>
#include <utility>
#include <valarray>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L && __has_include(<bit>)
#include <bit>
#endif
#if __cplusplus > 201703L && __has_include(<compare>)
#include <compare>
#endif
#if __cplusplus > 201703L && __has_include(<concepts>)
#include <concepts>
#endif
#if __cplusplus > 201703L && __has_include(<format>)
#include <format>
#endif
#if __cplusplus > 201703L && __has_include(<numbers>)
#include <numbers>
#endif
#if __cplusplus > 201703L && __has_include(<print>)
#include <print>
#endif
#if __cplusplus > 201703L && __has_include(<ranges>)
#include <ranges>
#endif
#if __cplusplus > 201703L && __has_include(<span>)
#include <span>
#endif
#endif
#endif
