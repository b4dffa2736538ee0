import java.lang.reflect.Type;
import org.openapitools.client.ApiClient;
import org.openapitools.client.JSON;

class Client {
    static final String APIS = "org.openapitools.client.api.", MODELS = "org.openapitools.client.model.";
    static final ApiClient SHARED = new ApiClient();

    static Object api(Class<?> type, String url) throws Exception {
        return type.getConstructor(ApiClient.class).newInstance(SHARED.setBasePath(url));
    }

    static Object decode(String text, Type type) {
        return JSON.deserialize(text, type);
    }

    static String encode(Object value) {
        return JSON.serialize(value);
    }
}
