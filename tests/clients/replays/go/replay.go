// Runs the script of tests/clients/replay.py. The test writes `models`, since Go cannot find a
// type by its name.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"

	api "turnkeeper"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func decode(text string, kind reflect.Type) reflect.Value {
	value := reflect.New(kind)
	check(json.Unmarshal([]byte(text), value.Interface()))
	return value.Elem()
}

func call(client *api.APIClient, words []string) any {
	method := reflect.ValueOf(*client).FieldByName(words[1] + "API").MethodByName(words[2])
	values, pairs := []reflect.Value{reflect.ValueOf(context.Background())}, words[6:]
	for ; len(values) < method.Type().NumIn(); pairs = pairs[2:] {
		values = append(values, decode(pairs[1], method.Type().In(len(values))))
	}
	request := method.Call(values)[0]
	if words[4] != "" {
		pairs = append(pairs, words[4], words[5])
	}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		set := request.MethodByName(pairs[0])
		request = set.Call([]reflect.Value{decode(pairs[1], set.Type().In(0))})[0]
	}
	results := request.MethodByName("Execute").Call(nil)
	err, _ := results[len(results)-1].Interface().(error)
	check(err)
	if words[3] == "" {
		return nil
	}
	return results[0].Interface()
}

func main() {
	config := api.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	client := api.NewAPIClient(config)
	script, err := os.ReadFile(os.Args[2])
	check(err)
	for _, line := range strings.Split(string(script), "\n") {
		var value any
		if words := strings.Split(line, "\t"); words[0] == "call" {
			value = call(client, words)
		} else {
			value = decode(words[2], reflect.TypeOf(models[words[1]])).Interface()
		}
		text, err := json.Marshal(value)
		check(err)
		fmt.Println(string(text))
	}
}
