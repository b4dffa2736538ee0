// Reads lines of a model's name and JSON, and prints each as that model encodes it again.
//
// The generated library imports packages from pub, so this file takes its place. The test fills in
// the generated models, which need only the few names at the end.

// @dart=2.18
library openapi.api;

import 'dart:convert';
import 'dart:io';

part 'lib/api_helper.dart';
/* PARTS */

final decoders = <String, Object? Function(dynamic)>{/* DECODERS */};

void main() {
  for (String? line; (line = stdin.readLineSync(encoding: utf8)) != null;) {
    final words = line!.split('\t');
    try {
      print(json.encode({'value': decoders[words[0]]!(json.decode(words[1]))}));
    } catch (error, trace) {
      print(json.encode({'error': '$error\n$trace'}));
    }
  }
}

const _delimiters = <String, String>{};
dynamic _deepEquality, _dateFormatter;
typedef Response = dynamic;
bool _isEpochMarker(String? pattern) => false;
