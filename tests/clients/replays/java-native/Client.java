import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.Type;
import org.openapitools.client.ApiClient;

class Client {
    static final String APIS = "org.openapitools.client.api.", MODELS = "org.openapitools.client.model.";
    static final ApiClient SHARED = new ApiClient();
    static final ObjectMapper MAPPER = SHARED.getObjectMapper();

    static Object api(Class<?> type, String url) throws Exception {
        SHARED.updateBaseUri(url);
        return type.getConstructor(ApiClient.class).newInstance(SHARED);
    }

    static Object decode(String text, Type type) throws Exception {
        return MAPPER.readValue(text, MAPPER.constructType(type));
    }

    static String encode(Object value) throws Exception {
        return MAPPER.writeValueAsString(value);
    }
}
